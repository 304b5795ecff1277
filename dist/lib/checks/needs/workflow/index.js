import { getErrorMessage } from "../../../errors.js";
// The modules behind these functions load the parsers for YAML, expressions and shell, which most runs do not need.
/** What the steps after this one ask of the machine. Never rejects: what cannot be followed has a reason. */
export async function readJobSteps(host, context) {
    if (!host.env.GITHUB_JOB)
        return { readable: false, reason: "this is not a GitHub job" };
    if (host.stat(`${context.root}/.github/workflows`)?.kind !== "folder") {
        return { readable: false, reason: "the workflows are not checked out" };
    }
    try {
        const { followCurrentJob } = await import("./current-job.js");
        return { readable: true, ...(await followCurrentJob(host, context)) };
    }
    catch (error) {
        return { readable: false, reason: getErrorMessage(error) };
    }
}
/** What each job of each workflow asks of the machine, from its first step on. */
export async function readAllJobs(host, root) {
    const { followAllJobs } = await import("./all-jobs.js");
    return followAllJobs(host, root);
}

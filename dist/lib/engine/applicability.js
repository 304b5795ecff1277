import { matchesAny } from "../report/ids.js";
import { CANCELLED_OUTCOME } from "../report/verdict.js";
/** The outcome of a check that is meant for another platform or job. Undefined if it applies here. */
export function checkApplicability({ platforms, jobs }, host) {
    if (platforms && !platforms.includes(host.platform)) {
        return { status: "na", detail: `only for ${platforms.join(", ")}, and this is ${host.platform}` };
    }
    const thisJob = host.env.GITHUB_JOB;
    if (!jobs || !thisJob || matchesAny(jobs, thisJob))
        return undefined;
    const meantFor = jobs.length > 0 ? `the jobs ${jobs.join(", ")}` : "machines outside GitHub";
    return { status: "na", detail: `only for ${meantFor}, and this is the job ${thisJob}` };
}
/** The outcome of a check whose prerequisite `id` ended with `record`, or did not run. Undefined if it may go on. */
export function checkPrerequisite(id, record) {
    if (record?.cancelled)
        return CANCELLED_OUTCOME;
    if (record?.status === "ok")
        return undefined;
    // A required tool that only warns is there and does not fail the job, so the check that needs it must still run.
    if (record?.status === "warn" && record.decidedBy === "tools" && record.severity === "blocking")
        return undefined;
    return { status: "na", detail: `needs ${id}, which ${record ? `is ${record.status}` : "did not run"}` };
}

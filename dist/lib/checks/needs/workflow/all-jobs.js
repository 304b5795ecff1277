import { getErrorMessage } from "../../../errors.js";
import { listWorkflowFiles, readWorkflow } from "./definitions.js";
import { followJob } from "./follow-job.js";
import { findServices } from "./services.js";
/** Follows each job from its first step, for no leg of its matrix in particular. */
export async function followAllJobs(host, root) {
    const result = { jobs: [], problems: [] };
    const addProblem = (error) => void result.problems.push(getErrorMessage(error));
    for (const file of listWorkflowFiles(host, root)) {
        const workflow = await readWorkflow(host, root, file).catch(addProblem);
        if (!workflow)
            continue;
        for (const job of workflow.jobs.filter(({ steps }) => steps.length > 0)) {
            const toFollow = { workflow, job, root, workspace: root, platform: findPlatform(job), inputs: {} };
            const needs = await followJob(host, toFollow).catch((error) => {
                addProblem(`${file}: the job ${job.id} cannot be followed: ${getErrorMessage(error)}`);
                return { id: job.id, file, programs: [], tools: [], setups: [] };
            });
            result.jobs.push({ ...needs, platform: toFollow.platform, services: findServices(job) });
        }
    }
    return result;
}
function findPlatform({ runsOn }) {
    const labels = JSON.stringify(runsOn ?? "").toLowerCase();
    if (labels.includes("${{"))
        return undefined;
    if (labels.includes("windows"))
        return "windows";
    if (labels.includes("macos"))
        return "macos";
    return /ubuntu|linux/.test(labels) ? "linux" : undefined;
}

import { listWorkflowFiles, readWorkflow } from "./definitions.js";
import { interpolateAll } from "./expressions.js";
import { followJob } from "./follow-job.js";
import { findOwnStep } from "./own-step.js";
import { isKnown, UNKNOWN } from "./unknown.js";
/** GitHub's own limit on the reusable workflows of one run. */
const MAX_CALLED_WORKFLOWS = 50;
/** Rejects, with a reason for people, if the running step cannot be found or the steps cannot be followed. */
export async function followCurrentJob(host, context) {
    const jobId = host.env.GITHUB_JOB;
    const callers = await readStartingWorkflows(host, context);
    const workflows = await addCalledWorkflows(host, context.root, callers);
    const searched = workflows.filter(({ file }) => !context.workflowFile || file === context.workflowFile);
    const jobs = searched.flatMap((workflow) => workflow.jobs.map((job) => ({ workflow, job })));
    const named = jobs.filter(({ job }) => job.id === jobId && job.steps.length > 0);
    const candidates = named.flatMap(({ workflow, job }) => {
        const ownStep = findOwnStep(job.steps, host.env);
        return ownStep ? [{ workflow, job, ownStep }] : [];
    });
    const [found, another] = candidates;
    if (named.length === 0)
        throw new Error(`the steps of the job ${jobId} are in no workflow of this checkout`);
    if (!found)
        throw new Error(`this step was not found among those of the job ${jobId}; give it an id`);
    if (another)
        throw new Error(`${found.workflow.file} and ${another.workflow.file} both have a job ${jobId}`);
    const hasMatrixValues = Object.keys(context.matrix ?? {}).length > 0;
    return followJob(host, {
        ...found,
        root: context.root,
        workspace: host.env.GITHUB_WORKSPACE ?? context.root,
        platform: host.platform,
        matrix: hasMatrixValues ? context.matrix : undefined,
        inputs: callers.includes(found.workflow) ? {} : getPassedInputs(found.workflow, workflows),
    });
}
async function readStartingWorkflows(host, context) {
    const { GITHUB_WORKFLOW_REF: reference, GITHUB_REPOSITORY: repository, GITHUB_WORKFLOW: name } = host.env;
    const { root, workflowFile, workflowRepository } = context;
    const isForeign = (owner) => owner && repository && owner.toLowerCase() !== repository.toLowerCase();
    if (isForeign(workflowRepository))
        throw new Error(`the job is defined in another repository, ${workflowRepository}`);
    const [, callerRepository, callerFile] = /^([^/]+\/[^/]+)\/([^@]+)@/.exec(reference ?? "") ?? [];
    if (callerFile && !isForeign(callerRepository))
        return [await readWorkflow(host, root, callerFile)];
    if (workflowFile)
        return [await readWorkflow(host, root, workflowFile)];
    if (callerFile)
        throw new Error(`the workflow is in another repository, ${callerRepository}`);
    // act gives only the workflow's name, which is the file's where the workflow has none.
    const all = await readReadableWorkflows(host, root, listWorkflowFiles(host, root));
    return all.filter((each) => each.name === name || each.file === name || each.file.endsWith(`/${name}`));
}
async function addCalledWorkflows(host, root, callers) {
    const workflows = [...callers];
    const seen = new Set(callers.map(({ file }) => file));
    for (const { jobs } of workflows) {
        const called = jobs.flatMap(({ uses }) => (uses?.startsWith("./.github/workflows/") ? [uses.slice(2)] : []));
        const unseen = [...new Set(called)].filter((file) => !seen.has(file));
        for (const file of unseen)
            seen.add(file);
        if (seen.size > callers.length + MAX_CALLED_WORKFLOWS)
            break;
        workflows.push(...(await readReadableWorkflows(host, root, unseen)));
    }
    return workflows;
}
async function readReadableWorkflows(host, root, files) {
    const workflows = [];
    for (const file of files) {
        const workflow = await readWorkflow(host, root, file).catch(() => undefined);
        if (workflow)
            workflows.push(workflow);
    }
    return workflows;
}
/** Nothing tells which of several calls is running, so an input is known only where they all agree. */
function getPassedInputs(called, workflows) {
    const nothingKnown = { env: {}, inputs: {}, runner: {}, github: {} };
    const calls = workflows.flatMap(({ jobs }) => jobs.filter(({ uses }) => uses === `./${called.file}`));
    const passed = calls.map((call) => interpolateAll({ ...called.inputDefaults, ...call.with }, nothingKnown));
    const entries = Object.entries(passed[0] ?? {}).map(([name, value]) => {
        if (!isKnown(value) || passed.some((inputs) => inputs[name] !== value))
            return [name, UNKNOWN];
        return [name, called.booleanInputs.includes(name) ? value === "true" : value];
    });
    return Object.fromEntries(entries);
}

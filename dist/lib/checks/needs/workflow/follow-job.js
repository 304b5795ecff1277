import { getPathRules } from "../../../host/paths.js";
import { interpolateAll } from "./expressions.js";
import { followOwnStep, followStep } from "./follow-step.js";
import { JobRecord } from "./job-record.js";
import { resolveFolder, WORKSPACE } from "./job-state.js";
const RUNNER_OS = { linux: "Linux", macos: "macOS", windows: "Windows" };
const MAX_PASSES = 3;
const MAX_SCRIPTS = 30;
const MAX_SCRIPT_BYTES = 32 * 1024;
/** Each pass shows which of the repository's scripts the steps run. Those are read, and the next pass follows them too. */
export async function followJob(host, toFollow) {
    const scripts = new Map();
    for (let pass = 1;; pass++) {
        const { record, wantedScripts } = await followSteps(host, toFollow, scripts);
        const paths = [...wantedScripts].slice(0, MAX_SCRIPTS - scripts.size);
        if (paths.length === 0 || pass === MAX_PASSES)
            return { id: toFollow.job.id, file: toFollow.workflow.file, ...record.needs };
        for (const path of paths) {
            const absolute = getPathRules(host).join(toFollow.root, path);
            scripts.set(path, await host.readFile(absolute, MAX_SCRIPT_BYTES).catch(() => undefined));
        }
    }
}
async function followSteps(host, toFollow, scripts) {
    const { workflow, job, root, workspace, platform, ownStep } = toFollow;
    const contexts = {
        matrix: job.hasMatrix ? toFollow.matrix : {},
        inputs: toFollow.inputs,
        env: {},
        runner: platform ? { os: RUNNER_OS[platform] } : {},
        github: { workspace: WORKSPACE },
    };
    const workflowEnv = interpolateAll(workflow.env, contexts);
    const state = {
        host,
        root,
        checkout: findCheckout(host, workspace, root),
        platform,
        isInContainer: job.isInContainer,
        env: { ...workflowEnv, ...interpolateAll(job.env, contexts) },
        record: new JobRecord(),
        pendingOwnStep: ownStep,
        scripts,
        wantedScripts: new Set(),
        actions: new Map(),
        work: 0,
    };
    // Earlier steps are followed too, for the variables that they set. What they call and install is then forgotten.
    for (const step of job.steps) {
        const scope = { contexts, runDefaults: job.runDefaults, depth: 0 };
        if (step === state.pendingOwnStep)
            await followOwnStep(step, state, scope);
        else
            await followStep(step, state, scope);
    }
    return state;
}
function findCheckout(host, workspace, root) {
    const relative = getPathRules(host).relative(host.realPath(workspace) ?? workspace, host.realPath(root) ?? root);
    return resolveFolder(WORKSPACE, relative);
}

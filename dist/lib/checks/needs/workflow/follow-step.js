import { posix } from "node:path";
import { getPathRules } from "../../../host/paths.js";
import { readLocalAction } from "./definitions.js";
import { evaluateCondition, interpolateAll } from "./expressions.js";
import { getActionInstall, usesDocker } from "./installs/actions.js";
import { ANYTHING, PROJECT_PACKAGES } from "./installs/install.js";
import { getVariableInstall } from "./installs/variables.js";
import { JobRecord } from "./job-record.js";
import { countWork, getRepositoryPath, WORKSPACE } from "./job-state.js";
import { getActionName, usesRunningAction } from "./own-step.js";
import { followRunStep } from "./run-step.js";
const MAX_ACTION_DEPTH = 10;
/** These run the script in their `command` input. */
const RETRY_ACTIONS = ["nick-fields/retry", "nick-invision/retry"];
/** Follows the step that is running now, and starts the record at the point where ci-doctor stands in it. */
export async function followOwnStep(step, job, scope) {
    const runningStep = { ...step, if: undefined, continueOnError: undefined };
    if (step.run !== undefined) {
        // This is the command line. Nothing tells where in the script it stands, so only what the step installs counts.
        startRecord(step, job);
        await followStep(runningStep, job, scope);
        job.record.forgetCalls();
        return;
    }
    await followStep(runningStep, job, { ...scope, isRunning: true });
    if (!job.pendingOwnStep)
        return;
    startRecord(step, job);
    // Where the runner does not name the running action, the action that this step uses is taken to be it.
    const usesRemoteAction = !step.uses?.startsWith("./");
    if (usesRemoteAction && !job.host.env.GITHUB_ACTION_REPOSITORY)
        return;
    // A composite action runs us in a way that was not followed, and what it does next cannot be seen.
    addInstall(ANYTHING, "the rest of this step", step, job);
}
export async function followStep(step, job, outer) {
    countWork(job, JSON.stringify([step.if, step.env, step.with, step.run, job.env, outer.contexts.env]).length);
    if (outer.isRunning && job.pendingOwnStep && usesRunningAction(step, job.host.env)) {
        startRecord(step, job);
        return;
    }
    const inheritedEnv = { ...job.env, ...outer.contexts.env };
    const ownEnv = interpolateAll(step.env, { ...outer.contexts, env: inheritedEnv });
    const contexts = { ...outer.contexts, env: { ...inheritedEnv, ...ownEnv } };
    const runs = step.if === undefined || evaluateCondition(step.if, contexts);
    if (runs === false)
        return;
    const scope = { ...outer, contexts };
    if (runs === undefined)
        scope.condition = "its step runs only under a condition";
    if (step.continueOnError && evaluateCondition(step.continueOnError, contexts) !== false) {
        scope.condition = "its step may fail without failing the job";
    }
    for (const name of Object.keys(ownEnv))
        addInstall(getVariableInstall(name), name, step, job);
    if (step.run !== undefined)
        followRunStep(step, job, scope);
    else if (step.uses === undefined)
        addInstall(ANYTHING, "a step of an unknown kind", step, job);
    else if (step.uses.startsWith("./"))
        await followLocalAction(step.uses, step, job, scope, { ...outer.contexts.env, ...ownEnv });
    else
        followAction(getActionName(step.uses), step, job, scope);
}
/** `env` holds only what the enclosing steps set, so that the action's steps see the job's variables as they change. */
async function followLocalAction(uses, step, job, scope, env) {
    const path = posix.resolve(WORKSPACE, uses);
    const action = scope.depth < MAX_ACTION_DEPTH ? await tryReadAction(path, job) : undefined;
    if (action?.using !== "composite") {
        if (scope.isRunning && scope.depth === 0)
            startRecord(step, job);
        else
            followAction(action?.using === "docker" ? `docker://${uses}` : uses, step, job, scope);
        return;
    }
    const contexts = {
        ...scope.contexts,
        env,
        inputs: interpolateAll({ ...action.inputDefaults, ...step.with }, scope.contexts),
        github: { ...scope.contexts.github, action_path: path },
    };
    // A job's `defaults` do not reach into a composite action.
    const inner = { ...scope, contexts, runDefaults: {}, depth: scope.depth + 1 };
    for (const each of action.steps)
        await followStep(each, job, inner);
}
async function tryReadAction(path, job) {
    const folder = getRepositoryPath(job, path);
    if (folder === undefined)
        return undefined;
    if (!job.actions.has(folder))
        job.actions.set(folder, await readLocalAction(job.host, job.root, folder).catch(() => undefined));
    return job.actions.get(folder);
}
function followAction(name, step, job, { contexts, condition }) {
    if (RETRY_ACTIONS.includes(name)) {
        const { command = "", on_retry_command = "", new_command_on_retry = "", shell } = step.with;
        const run = [command, on_retry_command, new_command_on_retry].join("\n");
        followRunStep({ ...step, run, shell }, job, { contexts, runDefaults: {}, condition: `only ${name} calls it` });
        return;
    }
    // Another use of ci-doctor installs nothing.
    if (usesRunningAction(step, job.host.env) || name.endsWith("/ci-doctor"))
        return;
    // In a container job, the runner starts a container action with a Docker that we cannot see.
    if (usesDocker(name) && !job.isInContainer) {
        const site = { file: step.file, line: step.source.firstLine, folder: ".", condition };
        job.record.addProgram("docker", site);
        job.record.addToolUse({ tool: "docker", through: name }, site);
    }
    addInstall(getActionInstall(name, interpolateAll(step.with, contexts)), name, step, job);
}
/** Forgets the earlier steps, but for what they left in the environment that can bring programs later. */
function startRecord(step, job) {
    const { env } = job.host;
    job.record = new JobRecord();
    job.pendingOwnStep = undefined;
    if (env.BASH_ENV)
        addInstall(ANYTHING, "the script in BASH_ENV", step, job);
    const paths = getPathRules(job.host);
    const folders = (env.PATH ?? "").split(paths.delimiter).filter(Boolean);
    if (folders.some((folder) => !paths.isAbsolute(folder) || folder.startsWith(job.root + paths.sep))) {
        addInstall(PROJECT_PACKAGES, "a step that fills the project's folder on PATH", step, job);
    }
}
function addInstall(install, by, step, job) {
    job.record.addInstall(install, { by, file: step.file, line: step.source.firstLine });
}

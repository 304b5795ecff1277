import { posix } from "node:path";
import { getPathRules } from "../../../host/paths.js";
import type { Host, Platform } from "../../../host/types.js";
import { type Job, readLocalAction, type Step, type Templates, type Workflow } from "./definitions.js";
import { type Contexts, evaluateCondition, interpolate, interpolateAll } from "./expressions.js";
import { getActionInstall, usesDocker } from "./installs/actions.js";
import { ANYTHING } from "./installs/install.js";
import { getVariableInstall } from "./installs/variables.js";
import { JobRecord } from "./job-record.js";
import { countWork, getRepositoryPath, type JobState, resolveFolder, WORKSPACE } from "./job-state.js";
import { getActionName, usesRunningAction } from "./own-step.js";
import { followRunStep } from "./run-step.js";
import type { JobNeeds } from "./types.js";

const RUNNER_OS: Record<Platform, string> = { linux: "Linux", macos: "macOS", windows: "Windows" };
const MAX_ACTION_DEPTH = 10;

export interface JobToFollow {
  workflow: Workflow;
  job: Job;
  root: string;
  workspace: string;
  platform: Platform | undefined;
  matrix?: Contexts["matrix"];
  inputs: Contexts["inputs"];
  /** Only the steps after this one count. Without it they all do. */
  ownStep?: Step;
}

/** What the steps of a job, or of a composite action in it, have in common. */
interface Scope {
  contexts: Contexts;
  runDefaults: Templates;
  condition?: string;
  depth: number;
}

export async function followJob(host: Host, toFollow: JobToFollow): Promise<JobNeeds> {
  const { workflow, job, root, workspace, platform, ownStep } = toFollow;
  const contexts: Contexts = {
    matrix: job.hasMatrix ? toFollow.matrix : {},
    inputs: toFollow.inputs,
    env: {},
    runner: platform ? { os: RUNNER_OS[platform] } : {},
    github: { workspace: WORKSPACE },
  };
  const workflowEnv = interpolateAll(workflow.env, contexts);
  const state: JobState = {
    host,
    root,
    checkout: resolveFolder(
      WORKSPACE,
      getPathRules(host).relative(host.realPath(workspace) ?? workspace, host.realPath(root) ?? root),
    ),
    platform,
    isInContainer: job.isInContainer,
    env: { ...workflowEnv, ...interpolateAll(job.env, contexts) },
    record: new JobRecord(),
    pendingOwnStep: ownStep,
    work: 0,
  };
  // Earlier steps are followed too, for the variables that they set. What they call and install is then forgotten.
  for (const step of job.steps) {
    const scope = { contexts, runDefaults: job.runDefaults, depth: 0 };
    if (step === state.pendingOwnStep) await followOwnStep(step, state, scope);
    else await followStep(step, state, scope);
  }
  return { id: job.id, file: workflow.file, ...state.record.needs };
}

async function followOwnStep(step: Step, job: JobState, scope: Scope): Promise<void> {
  await followStep({ ...step, if: undefined, continueOnError: undefined }, job, scope, true);
  if (!job.pendingOwnStep) return;
  // A script or another repository's composite action runs us, and what it does next cannot be seen.
  startRecording(job);
  job.record.addInstall(ANYTHING, { by: "the rest of this step", file: step.file, line: step.source.firstLine });
}

async function followStep(step: Step, job: JobState, outer: Scope, holdsOwnStep = false): Promise<void> {
  countWork(job);
  const inherited = { ...outer.contexts, env: { ...job.env, ...outer.contexts.env } };
  const stepEnv = interpolateAll(step.env, inherited);
  const contexts = { ...inherited, env: { ...inherited.env, ...stepEnv } };
  const place = { file: step.file, line: step.source.firstLine };

  if (holdsOwnStep && usesRunningAction(step, job.host.env)) return startRecording(job);
  const runs = step.if === undefined || evaluateCondition(step.if, contexts);
  if (runs === false) return;
  let { condition } = outer;
  if (runs === undefined) condition = "its step runs only under a condition";
  if (step.continueOnError && evaluateCondition(step.continueOnError, contexts) !== false) {
    condition = "its step may fail without failing the job";
  }
  for (const name of Object.keys(stepEnv)) job.record.addInstall(getVariableInstall(name), { by: name, ...place });

  if (step.run !== undefined) return followRunStep(step, job, { contexts, runDefaults: outer.runDefaults, condition });
  if (step.uses === undefined) return job.record.addInstall(ANYTHING, { by: "a step of an unknown kind", ...place });

  const inputs = interpolateAll(step.with, contexts);
  let name = getActionName(step.uses);
  if (step.uses.startsWith("./")) {
    const actionPath = posix.resolve(WORKSPACE, interpolate(step.uses, contexts).text);
    const folder = outer.depth < MAX_ACTION_DEPTH ? getRepositoryPath(job, actionPath) : undefined;
    const action = folder ? await readLocalAction(job.host, job.root, folder).catch(() => undefined) : undefined;
    if (action?.using === "composite") {
      const inner: Contexts = {
        ...contexts,
        env: { ...outer.contexts.env, ...stepEnv },
        inputs: { ...interpolateAll(action.inputDefaults, contexts), ...inputs },
        github: { ...contexts.github, action_path: actionPath },
      };
      // A job's `defaults` do not reach into a composite action.
      const scope = { contexts: inner, runDefaults: {}, condition, depth: outer.depth + 1 };
      for (const each of action.steps) await followStep(each, job, scope, holdsOwnStep && Boolean(job.pendingOwnStep));
      return;
    }
    if (holdsOwnStep && outer.depth === 0) return startRecording(job);
    if (action?.using === "docker") name = `docker://${name}`;
  }
  // Another use of ci-doctor installs nothing.
  if (usesRunningAction(step, job.host.env) || name.endsWith("/ci-doctor")) return;
  // In a container job, the runner starts a container action with a Docker that we cannot see.
  if (usesDocker(name) && !job.isInContainer) {
    const site = { ...place, folder: ".", condition };
    job.record.addProgram("docker", site);
    job.record.addToolUse("docker", name, site);
  }
  job.record.addInstall(getActionInstall(name, inputs), { by: name, ...place });
}

function startRecording(job: JobState): void {
  const { host, pendingOwnStep: step } = job;
  job.record = new JobRecord();
  job.pendingOwnStep = undefined;
  const paths = getPathRules(host);
  const isFilledLater = (folder: string) => folder !== "" && (!paths.isAbsolute(folder) || folder.startsWith(job.root));
  if (!step || !(host.env.PATH ?? "").split(paths.delimiter).some(isFilledLater)) return;
  const by = "a step that fills the project's folder on PATH";
  job.record.addInstall({ reach: "project-packages" }, { by, file: step.file, line: step.source.firstLine });
}

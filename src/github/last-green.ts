import { getErrorMessage } from "../errors.js";
import type { Report } from "../report/schema.js";
import { makeArtifactName, parseArtifactName, type StepIdentity } from "./names.js";
import { type Api, type ApiAccess, callApi, getHttpStatus, type Repository } from "./rest.js";
import { extractDoctorJson, MAX_ARTIFACT_BYTES } from "./zip.js";

// 256 legs share 1,000 requests an hour. The usual cost is three: the run, its artifact by name, and the download.
const MAX_RUN_PAGES = 3;
const MAX_ARTIFACT_PAGES = 10;
const MAX_DOWNLOADS = 3;

type Run = Awaited<ReturnType<Api["rest"]["actions"]["getWorkflowRun"]>>["data"];
type ListedArtifact = Awaited<ReturnType<Api["rest"]["actions"]["getArtifact"]>>["data"];

/** Where to look for an earlier run. */
export interface RunHistory {
  /** The current run, which is never its own baseline. */
  runId: number;
  /** The workflow's file name. Without it, GitHub is asked which workflow the current run belongs to. */
  workflowFile: string | undefined;
  branch: string;
}

export interface LegQuery {
  step: StepIdentity;
  label: string;
  /** Finds the leg in the text of a doctor.json. */
  findLeg(text: string): Report | undefined;
}

export type LastGreen = { found: true; report: Report; runId: number } | { found: false; reason: string };

/** A leg's report in the newest successful run. */
export function fetchLastGreen(access: ApiAccess, history: RunHistory, leg: LegQuery): Promise<LastGreen> {
  return callApi(access, "actions: read", async (api, repository): Promise<LastGreen> => {
    const run = await findNewestGreenRun(api, repository, history);
    if (!run) return { found: false, reason: `this workflow has no earlier successful run on ${history.branch}` };
    const artifacts = await listLegArtifacts(api, repository, run, leg);
    for (const artifact of artifacts.slice(0, MAX_DOWNLOADS)) {
      const archive = await downloadArchive(api, repository, artifact);
      if (!archive) return { found: false, reason: `the artifact of the last green run, ${run.id}, has expired` };
      const report = readLeg(artifact, archive, leg);
      if (report) return { found: true, report, runId: run.id };
    }
    return { found: false, reason: `the last green run, ${run.id}, has no artifact of the leg "${leg.label}"` };
  });
}

async function findNewestGreenRun(
  api: Api,
  repository: Repository,
  { runId, workflowFile, branch }: RunHistory,
): Promise<Run | undefined> {
  const { getWorkflowRun, listWorkflowRuns } = api.rest.actions;
  const workflow = workflowFile ?? (await getWorkflowRun({ ...repository, run_id: runId })).data.workflow_id;
  const query = { ...repository, workflow_id: workflow, branch, status: "success" as const, per_page: 30 };
  let pageCount = 0;
  for await (const { data: runs } of api.paginate.iterator(listWorkflowRuns, query)) {
    const green = runs.find((run) => run.id !== runId && run.conclusion === "success" && isOwnRun(run, repository));
    if (green || ++pageCount === MAX_RUN_PAGES) return green;
  }
  return undefined;
}

/** A fork's branch can be called `main` too, and its run decides what its artifact says. A deleted fork has no name. */
function isOwnRun({ head_repository, event }: Run, { owner, repo }: Repository): boolean {
  const name: string | undefined = head_repository?.full_name;
  if (!name) return ["push", "schedule", "workflow_dispatch"].includes(event);
  return name.toLowerCase() === `${owner}/${repo}`.toLowerCase();
}

/** The artifacts that may hold the leg, best first: this very step's, another step's under its label, then any other. */
async function listLegArtifacts(api: Api, repository: Repository, run: Run, { step, label }: LegQuery) {
  const { listWorkflowRunArtifacts } = api.rest.actions;
  const query = { ...repository, run_id: run.id, per_page: 100 };
  const ownName = makeArtifactName({ ...step, attempt: run.run_attempt ?? 1 }, label);
  const { data: named } = await listWorkflowRunArtifacts({ ...query, name: ownName });
  const exactMatches = named.artifacts.filter(({ name }) => name === ownName);
  if (exactMatches.length > 0) return exactMatches;

  const artifacts: ListedArtifact[] = [];
  let pageCount = 0;
  for await (const { data: page } of api.paginate.iterator(listWorkflowRunArtifacts, query)) {
    artifacts.push(...page);
    if (++pageCount === MAX_ARTIFACT_PAGES) break;
  }
  const own = parseArtifactName(ownName);
  return artifacts
    .filter(({ name, size_in_bytes }) => name.startsWith(step.artifactPrefix) && !(size_in_bytes > MAX_ARTIFACT_BYTES))
    .map((artifact) => ({ artifact, ...parseArtifactName(artifact.name) }))
    .filter(({ leg, phase }) => (leg === undefined || leg === own?.leg) && phase !== "post")
    .sort((a, b) => Number(b.use === own?.use) - Number(a.use === own?.use) || (b.attempt ?? 0) - (a.attempt ?? 0))
    .map(({ artifact }) => artifact);
}

/** Undefined if the artifact has expired. */
async function downloadArchive(api: Api, repository: Repository, { id, expired }: ListedArtifact) {
  if (expired) return undefined;
  try {
    const { data } = await api.rest.actions.downloadArtifact({ ...repository, artifact_id: id, archive_format: "zip" });
    return data instanceof ArrayBuffer ? new Uint8Array(data) : new Uint8Array();
  } catch (error) {
    if (getHttpStatus(error) === 410) return undefined;
    throw error;
  }
}

function readLeg({ name }: ListedArtifact, archive: Uint8Array, { findLeg }: LegQuery): Report | undefined {
  try {
    return findLeg(extractDoctorJson(archive));
  } catch (error) {
    // Another uploader's artifact need not hold a report.
    if (!parseArtifactName(name)) return undefined;
    throw new Error(`the artifact ${name} is damaged: ${getErrorMessage(error)}`);
  }
}

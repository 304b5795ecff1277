import { context } from "@actions/github";
import { getErrorMessage } from "../errors.js";
import type { Baseline } from "../report/diff.js";
import type { Report } from "../report/schema.js";
import { makeArtifactName, parseArtifactName } from "./names.js";
import { type Api, pages, type Repo, statusOf, withApi } from "./rest.js";
import { getRunUrl, type Step } from "./step.js";
import { ARTIFACT_LIMIT_BYTES, extractDoctorJson } from "./zip.js";

// 256 legs share 1,000 requests an hour. The usual cost is three: the run, its artifact by name, and the download.
const MOST_RUN_PAGES = 3;
const MOST_ARTIFACT_PAGES = 10;
const MOST_DOWNLOADS = 3;

type Run = Awaited<ReturnType<Api["rest"]["actions"]["getWorkflowRun"]>>["data"];
type Listed = Awaited<ReturnType<Api["rest"]["actions"]["getArtifact"]>>["data"];

/** This leg's report in the newest successful run, or else why there is none. `legIn` finds the leg in a doctor.json. */
export function fetchLastGreen(
  step: Step,
  label: string,
  legIn: (text: string) => Report | undefined,
): Promise<Baseline | string> {
  return withApi(step, "actions: read", async (api, repo) => {
    const branch = baseBranch();
    const run = await newestGreenRun(api, repo, branch);
    if (!run) return `this workflow has no earlier successful run on ${branch}`;
    const expired = `the artifact of the last green run, ${run.id}, has expired`;
    for (const artifact of (await candidates(api, repo, step, label, run)).slice(0, MOST_DOWNLOADS)) {
      if (artifact.expired) return expired;
      const reply = await api.rest.actions
        .downloadArtifact({ ...repo, artifact_id: artifact.id, archive_format: "zip" })
        .catch((error) => (statusOf(error) === 410 ? undefined : Promise.reject(error)));
      if (!reply) return expired;
      const report = readLeg(artifact, reply.data, legIn);
      if (report) return { report, url: getRunUrl(run.id), runId: String(run.id) };
    }
    return `the last green run, ${run.id}, has no artifact of the leg "${label}"`;
  });
}

function baseBranch(): string {
  const { GITHUB_BASE_REF, GITHUB_REF = "" } = process.env;
  const { pull_request, merge_group, repository } = context.payload;
  // A tag has no earlier run of its own.
  const own = (GITHUB_REF.startsWith("refs/tags/") && repository?.default_branch) || GITHUB_REF;
  const ref = pull_request?.base?.ref || GITHUB_BASE_REF || merge_group?.base_ref || own;
  return String(ref).replace(/^refs\/heads\//, "");
}

async function newestGreenRun(api: Api, repo: Repo, branch: string): Promise<Run | undefined> {
  const file = /\/\.github\/workflows\/([^@]+)@/.exec(process.env.GITHUB_WORKFLOW_REF ?? "")?.[1];
  const workflow_id =
    file ?? (await api.rest.actions.getWorkflowRun({ ...repo, run_id: context.runId })).data.workflow_id;
  const list = (page: number) =>
    api.rest.actions.listWorkflowRuns({ ...repo, workflow_id, branch, status: "success", per_page: 30, page });
  for await (const { workflow_runs } of pages(MOST_RUN_PAGES, list)) {
    const run = workflow_runs.find(
      (each) => each.id !== context.runId && each.conclusion === "success" && isFromHere(each, repo),
    );
    if (run) return run;
  }
  return undefined;
}

/** A fork's branch can be called `main` too, and its run decides what its artifact says. A deleted fork has no name. */
function isFromHere({ head_repository, event }: Run, { owner, repo }: Repo): boolean {
  const name: string | undefined = head_repository?.full_name;
  return name
    ? name.toLowerCase() === `${owner}/${repo}`.toLowerCase()
    : ["push", "schedule", "workflow_dispatch"].includes(event);
}

/** The artifacts that may hold the leg, best first: this very step's, another's under its label, then those of other uploaders. */
async function candidates(api: Api, repo: Repo, step: Step, label: string, run: Run): Promise<Listed[]> {
  const name = makeArtifactName(step, label, { attempt: run.run_attempt ?? 1 });
  const list = (query: { name: string } | { page: number }) =>
    api.rest.actions.listWorkflowRunArtifacts({ ...repo, run_id: run.id, per_page: 100, ...query });
  const exact = (await list({ name })).data.artifacts.filter((artifact) => artifact.name === name);
  if (exact.length > 0) return exact;

  const all: Listed[] = [];
  for await (const { artifacts } of pages(MOST_ARTIFACT_PAGES, (page) => list({ page }))) all.push(...artifacts);
  const ours = parseArtifactName(name);
  return all
    .filter(
      (artifact) => artifact.name.startsWith(step.artifactPrefix) && !(artifact.size_in_bytes > ARTIFACT_LIMIT_BYTES),
    )
    .map((artifact) => ({ artifact, ...parseArtifactName(artifact.name) }))
    .filter(({ leg }) => leg === undefined || leg === ours?.leg)
    .sort((a, b) => Number(b.use === ours?.use) - Number(a.use === ours?.use) || (b.attempt ?? 0) - (a.attempt ?? 0))
    .map(({ artifact }) => artifact);
}

function readLeg({ name }: Listed, archive: unknown, legIn: (text: string) => Report | undefined): Report | undefined {
  try {
    return legIn(extractDoctorJson(archive instanceof ArrayBuffer ? new Uint8Array(archive) : new Uint8Array()));
  } catch (error) {
    // Someone else's artifact need not hold a report.
    if (parseArtifactName(name)) throw new Error(`the artifact ${name} is damaged: ${getErrorMessage(error)}`);
    return undefined;
  }
}

import { getErrorMessage } from "../../errors.js";
import { addNote, type ExplainedJob } from "../../explain/sources/explained-job.js";
import { findGreenJobs } from "../../github/green-jobs.js";
import { openGreenRuns } from "../../github/green-runs.js";
import type { ApiAccess } from "../../github/rest.js";
import { fetchRun, findBaseBranch } from "../../github/run.js";
import { groupBy } from "../../group-by.js";
import { createPool } from "../../host/pool.js";
import type { RunTarget } from "../features.js";
import { fetchJobDigest } from "./run-job.js";

/** The legs of a matrix mostly change alike, and each comparison costs a request and a download. */
const MAX_COMPARED_JOBS = 20;
const MAX_PARALLEL_LOGS = 6;

/** Gives failed jobs their log in the last green run. Returns a sentence if GitHub refused, or a limit was reached. */
export async function attachGreenLogs(
  jobs: readonly ExplainedJob[],
  target: RunTarget,
  access: ApiAccess,
): Promise<string | undefined> {
  const candidates = alternateCauses(jobs.filter(({ digest }) => digest));
  if (!candidates[0]) return undefined;
  try {
    await fetchGreenLogs(candidates.slice(0, MAX_COMPARED_JOBS), target, access);
    if (candidates.length > MAX_COMPARED_JOBS) {
      addNote(candidates[0], `Only ${MAX_COMPARED_JOBS} of the failed jobs were compared with the last green run.`);
    }
    return undefined;
  } catch (error) {
    return `Nothing was compared with the last green run: ${getErrorMessage(error)}.`;
  }
}

async function fetchGreenLogs(jobs: readonly ExplainedJob[], target: RunTarget, access: ApiAccess): Promise<void> {
  const run = target.run ?? (await fetchRun(access, target.runId));
  const branch = target.baseBranch ?? (await findBaseBranch(access, run));
  const until = run.run_started_at ?? run.created_at;
  const greenRuns = openGreenRuns({ runId: target.runId, workflow: run.workflow_id, branch, until });
  const names = jobs.flatMap(({ diagnosis }) => diagnosis.job ?? []);
  const { jobsByName, missReason } = await findGreenJobs(access, greenRuns, names);

  async function attachGreenLog(job: ExplainedJob): Promise<void> {
    const green = jobsByName.get(job.diagnosis.job ?? "");
    try {
      if (!green) throw new Error(missReason);
      const digest = await fetchJobDigest(access, green.jobId, { signal: access.signal });
      if (!digest) throw new Error(`the log of run ${green.runId} has expired`);
      job.green = { digest, runId: String(green.runId), url: green.url, isSameCommit: green.commit === run.head_sha };
    } catch (error) {
      addNote(job, `Nothing was compared with the last green run: ${getErrorMessage(error)}.`);
    }
  }

  const limitParallel = createPool(MAX_PARALLEL_LOGS);
  await Promise.all(jobs.map((job) => limitParallel(() => attachGreenLog(job))));
}

/** The first job of each cause, then the second of each, and so on. */
function alternateCauses(jobs: readonly ExplainedJob[]): ExplainedJob[] {
  const groups = groupBy(jobs, ({ diagnosis }) => `${diagnosis.cause} ${diagnosis.subject}`);
  const placed = [...groups.values()].flatMap((group) => group.map((job, place) => ({ job, place })));
  return placed.sort((a, b) => a.place - b.place).map(({ job }) => job);
}

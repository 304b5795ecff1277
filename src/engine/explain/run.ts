// Explains a run through GitHub's API. The client is large, so load this file with `import()`.
import { getErrorMessage } from "../../errors.js";
import type { ExplainedJob } from "../../explain/sources/explained-job.js";
import { createBudget } from "../../github/budget.js";
import { type Job, listJobs } from "../../github/jobs.js";
import { createPool } from "../../host/pool.js";
import { formatCount } from "../../wording/phrases.js";
import type { RunTarget } from "../features.js";
import type { LogReadOptions } from "./files.js";
import { attachGreenLogs } from "./last-green.js";
import { createEvidenceFetcher, type EvidenceFetcher, explainRunJob, wasStoppedByGitHub } from "./run-job.js";

/** Enough for the logs of a whole matrix of 256 legs, and less than half of what a workflow's token has for an hour. */
const REQUEST_BUDGET = { maxRequests: 400, reserve: 10 };
const MAX_PARALLEL_JOBS = 6;
/** Once this many of the longest cancelled jobs have proved to be merely cancelled, the shorter ones are taken to be too. */
const MAX_MERELY_CANCELLED = 40;

export interface RunExplanation {
  jobs: ExplainedJob[];
  /** What GitHub refused or a limit left out, in whole sentences. */
  gaps: string[];
  /** What to say if no job failed. */
  noFailure: string;
}

export interface RunOptions {
  token: string | undefined;
  readOptions: LogReadOptions;
  comparesWithLastGreen: boolean;
}

/** Explains every job of a run that failed or timed out. Rejects, in words, only if its jobs cannot be listed. */
export async function explainRun(
  target: RunTarget,
  { token, readOptions, comparesWithLastGreen }: RunOptions,
): Promise<RunExplanation> {
  const { apiUrl, repository } = target;
  const access = { apiUrl, repository, token, signal: readOptions.signal, budget: createBudget(REQUEST_BUDGET) };
  const allJobs = await listJobs(access, target);
  const fetcher = createEvidenceFetcher(access, readOptions);
  const limitParallel = createPool(MAX_PARALLEL_JOBS);

  // The job that runs this has no conclusion yet, so it is never among them.
  const failed = allJobs.filter(({ conclusion }) =>
    ["failure", "timed_out", "startup_failure"].includes(conclusion ?? ""),
  );
  const jobs = await Promise.all(failed.map((job) => limitParallel(() => explainRunJob(job, fetcher))));
  const cancelled = allJobs.filter(({ conclusion }) => conclusion === "cancelled");
  const { stopped, gap } = await findStoppedJobs(cancelled, fetcher);
  jobs.push(...(await Promise.all(stopped.map((job) => limitParallel(() => explainRunJob(job, fetcher))))));

  const gaps = [...fetcher.listGaps(), gap];
  if (comparesWithLastGreen) gaps.push(await attachGreenLogs(jobs, target, access));
  return { jobs, gaps: gaps.filter((gap) => gap !== undefined), noFailure: describeNoFailure(target, allJobs) };
}

/** GitHub calls a job that ran out of time cancelled, just like a leg that fail-fast ended. Only an annotation tells them apart. */
async function findStoppedJobs(
  cancelled: readonly Job[],
  fetcher: EvidenceFetcher,
): Promise<{ stopped: Job[]; gap?: string }> {
  const stopped: Job[] = [];
  const longestFirst = cancelled.toSorted((a, b) => getDurationMs(b) - getDurationMs(a));
  for (const [index, job] of longestFirst.entries()) {
    if (index - stopped.length === MAX_MERELY_CANCELLED) break;
    try {
      if (wasStoppedByGitHub(await fetcher.fetchAnnotations(job))) stopped.push(job);
    } catch (error) {
      const unexamined = formatCount(cancelled.length - index, "cancelled job");
      return { stopped, gap: `It is not known whether ${unexamined} ran out of time: ${getErrorMessage(error)}.` };
    }
  }
  return { stopped };
}

function getDurationMs({ started_at, completed_at }: Job): number {
  return Date.parse(completed_at ?? "") - Date.parse(started_at) || 0;
}

function describeNoFailure({ runId, jobId }: RunTarget, jobs: readonly Job[]): string {
  const endedCount = jobs.filter(({ conclusion }) => conclusion).length;
  const cancelledCount = jobs.filter(({ conclusion }) => conclusion === "cancelled").length;
  if (jobId !== undefined) {
    if (endedCount === 0) return `Job ${jobId} has not ended, so GitHub has no log of it yet`;
    return `Job ${jobId} did not fail: its result is "${jobs[0]?.conclusion}"`;
  }
  if (jobs.length === 0) return `Run ${runId} started no job. If its workflow file is invalid, the run's page says why`;
  const sentences = [`No job of run ${runId} has failed`];
  if (cancelledCount > 0) sentences.push(`Cancelled: ${formatCount(cancelledCount, "job")}`);
  if (endedCount < jobs.length) sentences.push(`Still running: ${formatCount(jobs.length - endedCount, "job")}`);
  return sentences.join(". ");
}

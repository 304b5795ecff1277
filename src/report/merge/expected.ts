import { groupBy } from "../../group-by.js";
import { formatCount, formatList } from "../../wording/phrases.js";
import { getAttempt } from "../legs.js";
import { toRecord } from "../record.js";
import { createRemedy } from "../remedies.js";
import type { CheckRecord, Report } from "../schema.js";
import { getLegKey, keepLatestAttempt } from "./select.js";

/** How many jobs must have sent a report: in all, or by job id. */
export type ExpectedLegs = number | ReadonlyMap<string, number>;

export const MISSING_LEGS_ID = "legs-missing";

interface Tally {
  /** Absent for a total. */
  job?: string;
  expected: number;
  reported: number;
}

/** An error if fewer jobs reported than `expect-legs` asks for. */
export function checkExpectedLegs(reports: readonly Report[], expectedLegs: ExpectedLegs): CheckRecord[] {
  // Off GitHub there are no job ids, and the label is the job's name.
  const reportsByJob = groupBy(reports, ({ ci, label }) => ci?.job ?? label);
  const tallies: Tally[] =
    typeof expectedLegs === "number"
      ? [{ expected: expectedLegs, reported: countJobs(reports) }]
      : [...expectedLegs].map(([job, expected]) => ({
          job,
          expected,
          reported: countJobs(reportsByJob.get(job) ?? []),
        }));
  const short = tallies.filter(({ expected, reported }) => reported < expected);
  if (short.length === 0) return [];

  const namesUnseenJob = short.some(({ job, reported }) => job !== undefined && reported === 0);
  const hint =
    namesUnseenJob && reports.length > 0 ? `. The reports are of ${formatList([...reportsByJob.keys()], 10)}` : "";
  const add = (count: "expected" | "reported") => short.reduce((sum, tally) => sum + tally[count], 0);
  return [
    toRecord({
      id: MISSING_LEGS_ID,
      title: "missing legs",
      status: "error",
      detail: short.map(describeTally).join("; ") + hint,
      evidence: { expected: add("expected"), reported: add("reported") },
      remedy: createRemedy("read-only", getAdvice(reports)),
      decidedBy: "merge",
    }),
  ];
}

/** Some legs that did report cannot be told from one job that reported twice. */
function getAdvice(reports: readonly Report[]): string {
  const advice = "Look for a job that was cancelled, or that failed before its ci-doctor step or upload";
  if (new Set(reports.map(getLegKey)).size <= countJobs(reports)) return advice;
  return `${advice}. Reports with one job id and matrix count as several jobs only if one step sent them in one attempt. If they are several, use the same step in each, and re-run all jobs`;
}

function describeTally({ job, expected, reported }: Tally): string {
  const ofJob = job === undefined ? "" : ` of the job ${job}`;
  return `${reported} of the ${formatCount(expected, "leg")} expected${ofJob} sent a report`;
}

function countJobs(reports: readonly Report[]): number {
  // Off GitHub, each file is a job.
  const elsewhere = groupBy(
    reports.filter(({ ci }) => !ci),
    getLegKey,
  );
  const onGitHub = groupBy(
    reports.filter(({ ci }) => ci),
    ({ ci }) => JSON.stringify([ci?.runId, ci?.job, ci?.matrix]),
  );
  let count = [...elsewhere.values()].flatMap(keepLatestAttempt).length;
  for (const alike of onGitHub.values()) count += countAlikeJobs(alike);
  return count;
}

/**
 * Jobs with one id and matrix, such as two calls of a reusable workflow, differ only by label. A step runs once in an
 * attempt of a job, so its labels are a count of jobs that neither a second step nor a new label on a re-run can raise.
 * So are the systems that reported in one attempt, since a job has one machine.
 */
function countAlikeJobs(reports: readonly Report[]): number {
  const stepRuns = groupBy(reports, (report) => `${getAttempt(report)} ${report.ci?.step}`);
  const labelCounts = [...stepRuns.values()].map((sent) => new Set(sent.map(({ label }) => label)).size);
  const systemCounts = [...groupBy(reports, getAttempt).values()].map(
    (sent) => new Set(sent.map(({ runner }) => `${runner.os} ${runner.arch}`)).size,
  );
  return Math.max(...labelCounts, ...systemCounts);
}

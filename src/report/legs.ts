import { groupBy } from "../group-by.js";
import { createIdAllocator } from "./ids.js";
import type { CheckRecord, Report } from "./schema.js";

export type Leg = NonNullable<Report["legs"]>[number];

/** The reports that count, each under a label of its own; how many jobs sent them; and the labels that are in doubt. */
export function selectLegs(reports: readonly Report[]): { legs: Leg[]; jobs: number; doubtful: string[] } {
  const attempts = [...groupBy(reports, jobOf).values()];
  const byJob = attempts.map(latestAttempt);
  const doubtful = attempts.filter((all, i) => hidesFailure(all, byJob[i] ?? [])).map(([{ label }]) => label);
  // Two uses in one job must not stand in for a job that never reported. Off GitHub, each file is a job.
  const jobs = byJob.reduce((count, job) => count + (job[0]?.ci ? 1 : job.length), 0);
  return { legs: labelled(byJob.flat()), jobs, doubtful };
}

/** A merged report stands for its leg of that label. */
export function findLegReport(report: Report, label: string): Report | undefined {
  return report.legs ? report.legs.find((leg) => leg.label === label)?.report : report;
}

/** Whether a merged report's check stands for a whole leg. */
export const isLegCheck = ({ decidedBy, evidence }: CheckRecord) =>
  decidedBy === "merge" && typeof evidence?.leg === "string";

export const failedOnWarnings = ({ verdict, counts }: Report) => verdict.exitCode === 1 && counts.error === 0;

export const getAttempt = ({ ci }: Report) => ci?.attempt ?? 1;

const jobOf = ({ label, ci }: Report) => JSON.stringify([label, ci?.runId, ci?.job, ci?.matrix]);

/** Every report of a job's highest attempt. The same report, given twice, counts once. */
function latestAttempt(reports: Report[]): Report[] {
  const highest = reports.reduce((most, report) => Math.max(most, getAttempt(report)), 0);
  const latest = reports.filter((report) => getAttempt(report) === highest);
  return latest.length === 1
    ? latest
    : [...groupBy(latest, (report) => JSON.stringify(report)).values()].map(([first]) => first);
}

/** Two calls of one reusable workflow look alike. If fewer came back than there were, the one that failed may not have. */
function hidesFailure(all: readonly Report[], latest: readonly Report[]): boolean {
  return [...groupBy(all, getAttempt).values()].some(
    (attempt) => latestAttempt(attempt).length > latest.length && attempt.some(({ status }) => status === "error"),
  );
}

/** Reports that share a label are numbered, from the earliest. */
function labelled(reports: Report[]): Leg[] {
  const unique = createIdAllocator(reports.map(({ label }) => label));
  return [...groupBy(reports, ({ label }) => label)].flatMap(([label, namesakes]) =>
    namesakes
      .sort((a, b) => Number(a.generatedAt > b.generatedAt) - Number(a.generatedAt < b.generatedAt))
      .map((report, i) => ({ label: i === 0 ? label : unique(label), report })),
  );
}

import { groupBy } from "../../group-by.js";
import { createIdAllocator } from "../ids.js";
import { getAttempt, getHighestAttempt, getLegStatus, type Leg } from "../legs.js";
import type { Report } from "../schema.js";

export interface LegSelection {
  /** The reports that count, each under a label of its own. */
  legs: Leg[];
  /** Labels that several legs share, of which only some were run again after a failure. */
  ambiguousLabels: string[];
}

export function selectLegs(reports: readonly Report[]): LegSelection {
  const reportsByLeg = [...groupBy(reports, getLegKey).values()];
  return {
    legs: assignLabels(reportsByLeg.flatMap(keepLatestAttempt)),
    ambiguousLabels: reportsByLeg.filter(mayHideFailure).map(([{ label }]) => label),
  };
}

/** The same for every attempt of one leg. */
export function getLegKey({ label, ci }: Report): string {
  return JSON.stringify([label, ci?.runId, ci?.job, ci?.matrix]);
}

/** Every report of the highest attempt. The same report, given twice, counts once. */
export function keepLatestAttempt(reports: readonly Report[]): Report[] {
  const highest = getHighestAttempt(reports);
  const latest = reports.filter((report) => getAttempt(report) === highest);
  if (latest.length === 1) return latest;
  return [...groupBy(latest, (report) => JSON.stringify(report)).values()].map(([first]) => first);
}

/** Two calls of one reusable workflow look alike. If fewer came back than there were, the one that failed may not have. */
function mayHideFailure(reports: readonly Report[]): boolean {
  const attempts = [...groupBy(reports, getAttempt).values()];
  if (attempts.length === 1) return false;
  const latestCount = keepLatestAttempt(reports).length;
  return attempts.some(
    (attempt) =>
      keepLatestAttempt(attempt).length > latestCount && attempt.some((report) => getLegStatus(report) === "error"),
  );
}

/** Reports that share a label are numbered, from the earliest. */
function assignLabels(reports: readonly Report[]): Leg[] {
  const allocateLabel = createIdAllocator(reports.map(({ label }) => label));
  return [...groupBy(reports, ({ label }) => label)].flatMap(([label, sharing]) =>
    sharing.sort(compareByTime).map((report, index) => ({ label: index === 0 ? label : allocateLabel(label), report })),
  );
}

function compareByTime(a: Report, b: Report): number {
  if (a.generatedAt === b.generatedAt) return 0;
  return a.generatedAt < b.generatedAt ? -1 : 1;
}

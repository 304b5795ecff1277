import { assembleReport, type ReportDraft } from "../assemble.js";
import { createIdAllocator, makeId, matchesAny } from "../ids.js";
import { getHighestAttempt, isExplanation } from "../legs.js";
import type { Report } from "../schema.js";
import { isFinding } from "../status.js";
import { CANCELLED_REPORT_ID, checkForCancellation } from "../unproven.js";
import { EXIT_CANCELLED, EXIT_REFUSED } from "../verdict.js";
import { checkExpectedLegs, type ExpectedLegs, MISSING_LEGS_ID } from "./expected.js";
import { mergeExplanations } from "./explanations.js";
import {
  AMBIGUOUS_LEGS_ID,
  checkLeg,
  checkUnreadableArtifact,
  type UnreadableArtifact,
  warnOfAmbiguousLabel,
  warnOfMixedImages,
} from "./findings.js";
import { selectLegs } from "./select.js";
import { listDifferences } from "./versions.js";

/** An artifact of this run, with the doctor.json that it holds or the reason why there is none. */
export type Download = (UnreadableArtifact | { name: string; isLegArtifact: boolean; text: string }) & {
  /** The `artifact-prefix` that it was found by. */
  prefix: string;
  /** A later attempt of the same step has uploaded since. */
  superseded: boolean;
};

export interface MergeInput {
  /** None of them is itself merged. */
  reports: readonly Report[];
  /** Reports that were uploaded under a longer prefix. They are shown, but cannot stand in for a missing leg. */
  otherPrefixReports?: readonly Report[];
  unreadable?: readonly UnreadableArtifact[];
  expectLegs?: ExpectedLegs;
  /** The attempt of the run that is merging. */
  attempt?: number;
}

export type MergedParts = Pick<ReportDraft, "checks" | "legs" | "differences" | "diagnoses" | "drift">;

/** The legs, one check for each, and then the findings across them. */
export function mergeReports(input: MergeInput): MergedParts {
  const { reports, otherPrefixReports = [], unreadable = [], expectLegs = 0, attempt = 1 } = input;
  const isLegReport = (report: Report) => !isExplanation(report);
  const allReports = [...reports, ...otherPrefixReports];
  const { legs, ambiguousLabels } = selectLegs(allReports.filter(isLegReport));
  const runAttempt = Math.max(attempt, getHighestAttempt(allReports));
  const checks = [
    ...legs.map((leg) => checkLeg(leg, runAttempt)),
    ...legs.flatMap(({ report }) => checkForCancellation(report, "merge")),
    ...checkExpectedLegs(reports.filter(isLegReport), expectLegs),
    ...ambiguousLabels.map(warnOfAmbiguousLabel),
    ...unreadable.map(checkUnreadableArtifact),
    ...warnOfMixedImages(legs),
  ];
  const allocateId = createIdAllocator();
  return {
    checks: checks.map((check) => ({ ...check, id: allocateId(check.id) })),
    legs,
    differences: listDifferences(legs),
    ...mergeExplanations(allReports.filter(isExplanation), legs),
  };
}

/** A leg's report with the merge's `skip` and `promote` applied to its checks. It is redacted later, with the rest. */
export function applySelectors(leg: Report, skip: readonly string[], promote: readonly string[]): Report {
  const checks = leg.checks.filter(({ id }) => !matchesAny(skip, id));
  const promotes = checks.some((check) => isFinding(check) && matchesAny(promote, check.id));
  if (checks.length === leg.checks.length && !promotes) return leg;

  const adjusted = assembleReport({ ...leg, checks }, { promote }, (text) => text);
  // A step that was cancelled or could not honour an input stays so, whichever checks are left.
  if ([EXIT_CANCELLED, EXIT_REFUSED].includes(leg.verdict.exitCode)) return { ...adjusted, verdict: leg.verdict };
  // The leg's own reasons include the warnings that failed it under `fail-on: warn`.
  const ownReasons = leg.verdict.reasons.filter((id) => !matchesAny(skip, id));
  const reasons = [...new Set([...ownReasons, ...adjusted.verdict.reasons])];
  const passed = reasons.length === 0;
  return { ...adjusted, verdict: { passed, exitCode: passed ? 0 : 1, reasons } };
}

/** The ids that merging these legs could give on another day, so that a selector which names one is no typo. */
export function listPossibleMergeIds(reports: readonly Report[]): string[] {
  const images = reports.map(({ runner }) => makeId("image", `${runner.image ?? "name"} ${runner.arch}`));
  // `artifact-name` is only there for `artifact-*` to match.
  return [MISSING_LEGS_ID, AMBIGUOUS_LEGS_ID, CANCELLED_REPORT_ID, "artifact-name", ...new Set(images)];
}

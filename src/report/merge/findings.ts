import { groupBy } from "../../group-by.js";
import { formatCount, formatList } from "../../wording/phrases.js";
import { shortenToLine } from "../../wording/shorten.js";
import { makeId } from "../ids.js";
import { getAttempt, getLegStatus, type Leg } from "../legs.js";
import { toRecord } from "../record.js";
import { createRemedy } from "../remedies.js";
import type { CheckRecord, Report } from "../schema.js";
import { isCountedFinding, listFindings } from "../status.js";
import { EXIT_REFUSED } from "../verdict.js";

export const AMBIGUOUS_LEGS_ID = "legs-alike";

/** An artifact that gave no report. */
export interface UnreadableArtifact {
  name: string;
  cause: string;
  /** It is named as ci-doctor names a leg's report, so it may have held a failure. */
  isLegArtifact: boolean;
}

/** The check that stands for a whole leg. */
export function checkLeg({ label, report }: Leg, runAttempt: number): CheckRecord {
  const findings = listFindings(report.checks).filter(isCountedFinding);
  const details = findings.map(({ detail }) => shortenToLine(detail, 200));
  const outcome = findings.length > 0 ? formatList(details, 3) : `${formatCount(report.counts.ok, "check")} passed`;
  const isEarlier = report.ci !== undefined && getAttempt(report) < runAttempt;
  const remarks = [
    explainFailure(report),
    isEarlier && `from attempt ${getAttempt(report)}, and this is ${runAttempt}`,
  ];
  const remark = remarks.filter(Boolean).join("; ");
  return toRecord({
    id: makeId("leg", label),
    title: label,
    status: getLegStatus(report),
    detail: remark ? `${outcome} (${remark})` : outcome,
    evidence: {
      leg: label,
      attempt: report.ci?.attempt,
      passed: report.verdict.passed,
      earlierAttempt: isEarlier || undefined,
    },
    decidedBy: "merge",
  });
}

export function warnOfAmbiguousLabel(label: string): CheckRecord {
  return toRecord({
    id: AMBIGUOUS_LEGS_ID,
    title: label,
    status: "warn",
    severity: "advisory",
    detail: `several legs are called ${label}, and only some were re-run, so an earlier failure may still stand`,
    remedy: createRemedy("read-only", "Give each of them its own label"),
    decidedBy: "merge",
  });
}

export function checkUnreadableArtifact({ name, cause, isLegArtifact }: UnreadableArtifact): CheckRecord {
  const common = { id: makeId("artifact", name), title: `artifact ${name}`, decidedBy: "merge" };
  if (isLegArtifact) {
    const detail = `${name} could not be read, so its leg may have failed: ${cause}`;
    const remedy = createRemedy("read-only", "Re-run the job that uploaded it");
    return toRecord({ ...common, status: "error", detail, remedy });
  }
  const detail = `${name} is not a ci-doctor artifact: ${cause}`;
  const remedy = createRemedy("read-only", "Rename it, or give ci-doctor another artifact-prefix");
  return toRecord({ ...common, status: "warn", severity: "advisory", detail, remedy });
}

export function warnOfMixedImages(legs: readonly Leg[]): CheckRecord[] {
  const hostedLegs = legs.filter(({ report: { runner } }) => runner.image && runner.imageVersion);
  // Each architecture's image is built, and numbered, by itself.
  const legsByImage = groupBy(hostedLegs, ({ report: { runner } }) => `${runner.image} ${runner.arch}`);
  return [...legsByImage].flatMap(([image, imageLegs]) => {
    const legsByBuild = [...groupBy(imageLegs, ({ report }) => report.runner.imageVersion)];
    if (legsByBuild.length < 2) return [];
    const builds = legsByBuild.map(([build, buildLegs]) => {
      const labels = buildLegs.map(({ label }) => label);
      return `${build} (${formatList(labels, 3)})`;
    });
    return toRecord({
      id: makeId("image", image),
      title: `image ${image}`,
      status: "warn",
      severity: "advisory",
      detail: `legs got different builds of ${image}: ${builds.join("; ")}`,
      remedy: createRemedy(
        "read-only",
        "A new image is being rolled out. If only one build fails, install the tool that differs with a setup step",
      ),
      decidedBy: "merge",
    });
  });
}

/** Why a leg's step failed, where none of its checks is an error. */
function explainFailure({ verdict, counts }: Report): string | undefined {
  if (verdict.exitCode === EXIT_REFUSED) return "its step failed on an input that it could not honour";
  return verdict.exitCode === 1 && counts.error === 0 ? "the leg failed under its own fail-on: warn" : undefined;
}

import { groupBy } from "../group-by.js";
import { formatCount, formatList } from "../wording/phrases.js";
import { shortenToLine } from "../wording/shorten.js";
import type { ReportDraft } from "./assemble.js";
import { describeToolVersion } from "./diff.js";
import { createIdAllocator, makeId } from "./ids.js";
import { failedOnWarnings, type Leg, selectLegs } from "./legs.js";
import { type RecordParts, toRecord } from "./record.js";
import { createRemedy } from "./remedies.js";
import type { Report } from "./schema.js";
import { getWorstStatus, listFindings } from "./status.js";
import { CANCELLED_REPORT_ID, checkForCancellation } from "./unproven.js";

/** An artifact that gave no report. One with a name of ours may have held a failure. */
export interface Unreadable {
  name: string;
  cause: string;
  ours: boolean;
}

/** An artifact of this run, with the doctor.json that it holds or the reason why there is none. */
export type Download = (Unreadable | { name: string; ours: boolean; text: string }) & {
  /** A later attempt of the same step has uploaded since. */
  superseded: boolean;
};

export interface MergeInput {
  /** None of them is itself merged. */
  reports: readonly Report[];
  unreadable?: readonly Unreadable[];
  expectLegs?: number;
}

type Finding = Omit<RecordParts, "decidedBy">;

/** The legs, one check for each, and then the findings across them. */
export function mergeReports({
  reports,
  unreadable = [],
  expectLegs = 0,
}: MergeInput): Pick<ReportDraft, "checks" | "legs" | "differences"> {
  const { legs, jobs, doubtful } = selectLegs(reports);
  const findings = [
    ...legs.map(legCheck),
    ...legs.flatMap(({ report }) => checkForCancellation(report, "merge")),
    ...tooFew(jobs, expectLegs),
    ...doubtful.map(alikeCheck),
    ...unreadable.map(unreadableCheck),
    ...mixedImages(legs),
  ];
  const unique = createIdAllocator();
  const checks = findings.map((finding) => toRecord({ ...finding, id: unique(finding.id), decidedBy: "merge" }));
  return { checks, legs, differences: differences(legs) };
}

/** The ids that merging these legs could give on another day, so that a selector which names one is no typo. */
export function listPossibleMergeIds(reports: readonly Report[]): string[] {
  const images = reports.map(({ runner }) => makeId("image", `${runner.image ?? "name"} ${runner.arch}`));
  // `artifact-name` is only there for `artifact-*` to match.
  return ["legs-missing", "legs-alike", CANCELLED_REPORT_ID, "artifact-name", ...new Set(images)];
}

function legCheck({ label, report }: Leg): Finding {
  const findings = listFindings(report.checks);
  const details = findings.map(({ detail }) => shortenToLine(detail, 200));
  const strictly = failedOnWarnings(report) ? " (the leg failed under its own fail-on: warn)" : "";
  return {
    id: makeId("leg", label),
    title: label,
    status: getWorstStatus([report, ...findings]),
    detail:
      findings.length > 0 ? formatList(details, 3) + strictly : `${formatCount(report.counts.ok, "check")} passed`,
    evidence: { leg: label, attempt: report.ci?.attempt, passed: report.verdict.passed },
  };
}

function tooFew(reported: number, expected: number): Finding[] {
  if (reported >= expected) return [];
  return [
    {
      id: "legs-missing",
      title: "missing legs",
      status: "error",
      detail: `${reported} of the ${formatCount(expected, "leg")} expected sent a report`,
      evidence: { expected, reported },
      remedy: createRemedy(
        "read-only",
        "Look for a job that was cancelled, or that failed before its ci-doctor step or upload",
      ),
    },
  ];
}

function alikeCheck(label: string): Finding {
  return {
    id: "legs-alike",
    title: label,
    status: "warn",
    severity: "advisory",
    detail: `several legs are called ${label}, and only some were re-run, so an earlier failure may still stand`,
    remedy: createRemedy("read-only", "Give each of them its own label"),
  };
}

function unreadableCheck({ name, cause, ours }: Unreadable): Finding {
  return {
    id: makeId("artifact", name),
    title: `artifact ${name}`,
    status: ours ? "error" : "warn",
    severity: ours ? "blocking" : "advisory",
    detail: ours
      ? `${name} could not be read, so its leg may have failed: ${cause}`
      : `${name} is not a ci-doctor artifact: ${cause}`,
    remedy: createRemedy(
      "read-only",
      ours ? "Re-run the job that uploaded it" : "Rename it, or give ci-doctor another artifact-prefix",
    ),
  };
}

function mixedImages(legs: readonly Leg[]): Finding[] {
  const hosted = legs.filter(({ report: { runner } }) => runner.image && runner.imageVersion);
  // Each architecture's image is built, and numbered, by itself.
  const byImage = groupBy(hosted, ({ report: { runner } }) => `${runner.image} ${runner.arch}`);
  return [...byImage].flatMap(([image, members]) => {
    const builds = [...groupBy(members, ({ report }) => report.runner.imageVersion)];
    if (builds.length < 2) return [];
    const users = builds.map(([build, alike]) => {
      const labels = alike.map(({ label }) => label);
      return `${build} (${formatList(labels, 3)})`;
    });
    return {
      id: makeId("image", image),
      title: `image ${image}`,
      status: "warn",
      severity: "advisory",
      detail: `legs got different builds of ${image}: ${users.join("; ")}`,
      remedy: createRemedy(
        "read-only",
        "A new image is being rolled out. If only one build fails, install the tool that differs with a setup step",
      ),
    };
  });
}

/** The tools on which the legs that looked at them disagree. A leg that lacks the tool has no entry. */
function differences(legs: readonly Leg[]): Report["differences"] {
  const sightings = legs.flatMap(({ label, report }) =>
    Object.entries(report.tools).map(([tool, record]) => ({ tool, label, version: describeToolVersion(record) })),
  );
  return [...groupBy(sightings, ({ tool }) => tool)].flatMap(([tool, seen]) => {
    if (seen.every(({ version }) => version === seen[0].version)) return [];
    return {
      tool,
      versions: Object.fromEntries(seen.flatMap(({ label, version }) => (version ? [[label, version]] : []))),
    };
  });
}

import { getAttempt, getLegStatus, type Leg } from "../../report/legs.js";
import type { Report } from "../../report/schema.js";
import { listFindings, STATUS_RANK } from "../../report/status.js";
import { formatList, formatNumber } from "../../wording/phrases.js";
import {
  type LegNamer,
  legNamer,
  type SharedFinding,
  type Spread,
  sharedFindings,
  spreads,
  type VersionRow,
  versionRows,
} from "../legs.js";
import type { Section } from "./budget.js";
import { markdownText } from "./escape.js";
import { type Column, findingsTable, statusCell, table, WORTH } from "./tables.js";

/** More columns than this make a table scroll sideways, so the legs are then grouped by version. */
const MOST_COLUMNS = 6;
const DIFFERENCES = { above: "**What differs between legs**", worth: WORTH.changes, noun: "difference" };

/** The body of a merged report's summary: what failed and where, then only what differs. */
export function matrixBlocks(report: Report, legs: readonly Leg[]): (string | Section)[] {
  const nameLegs = legNamer(legs);
  const { differing, same } = spreads(legs);
  const findings = sharedFindings(report);
  const where: Column<SharedFinding> = ["Legs", ({ labels }) => markdownText(nameLegs(labels))];
  return [
    findingsTable(findings, findings.some(({ labels }) => labels.length > 0) && where),
    differencesBlock(differing, legs, nameLegs),
    table<Spread>({
      folded: `The same on every leg that looked (${formatNumber(same.length)})`,
      items: same,
      columns: [
        ["Tool", ({ name }) => markdownText(name, 100)],
        ["Version", ({ byLabel: [first] }) => markdownText(first?.[1] ?? "")],
      ],
      worth: WORTH.tools,
      noun: "tool version",
    }),
    legsTable(legs, findings.length > 0),
  ];
}

function differencesBlock(differing: readonly Spread[], legs: readonly Leg[], nameLegs: LegNamer): string | Section {
  if (differing.length === 0) return legs.length > 1 ? "No runner or tool version differs between the legs." : "";
  return legs.length > MOST_COLUMNS ? byVersion(differing, nameLegs) : byLeg(differing, legs);
}

function byLeg(items: readonly Spread[], legs: readonly Leg[]): Section {
  const versions = legs.map(
    ({ label }): Column<Spread> => [
      markdownText(label, 80),
      ({ byLabel }) => markdownText(byLabel.get(label) ?? "not checked"),
    ],
  );
  return table<Spread>({
    ...DIFFERENCES,
    items,
    columns: [["Tool", ({ name }) => markdownText(name, 100)], ...versions],
  });
}

function byVersion(differing: readonly Spread[], nameLegs: LegNamer): Section {
  return table<VersionRow>({
    ...DIFFERENCES,
    items: versionRows(differing),
    columns: [
      ["Tool", ({ name }) => markdownText(name, 100)],
      ["Version", ({ version }) => markdownText(version)],
      ["Legs", ({ labels }) => markdownText(nameLegs(labels))],
    ],
  });
}

function legsTable(legs: readonly Leg[], withFindings: boolean): Section {
  const findingIds = ({ report }: Leg) => listFindings(report.checks).map(({ id }) => id);
  return table<Leg>({
    folded: `Legs (${formatNumber(legs.length)})`,
    items: legs.toSorted((a, b) => STATUS_RANK[b.report.status] - STATUS_RANK[a.report.status]),
    columns: [
      ["Status", ({ report }) => statusCell({ status: getLegStatus(report) })],
      ["Leg", ({ label }) => markdownText(label, 200)],
      legs.some(({ report }) => getAttempt(report) > 1) && ["Attempt", ({ report }) => String(getAttempt(report))],
      withFindings && ["Findings", (leg) => markdownText(formatList(findingIds(leg), 5))],
    ],
    worth: WORTH.legs,
    noun: "leg",
  });
}

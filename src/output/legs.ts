import { groupBy } from "../group-by.js";
import { describeImage, describeToolVersion } from "../report/diff.js";
import { isLegCheck, type Leg } from "../report/legs.js";
import type { CheckRecord, Report } from "../report/schema.js";
import { isFinding, listFindings, STATUS_RANK } from "../report/status.js";
import { formatCount, formatList, formatNumber } from "../wording/phrases.js";
import { shortenToLine } from "../wording/shorten.js";

/** A finding with more wordings than this, as when each names its leg's own path, is shown by its first. */
const MOST_WORDINGS = 3;
/** Of legs, or of the values of one key of the matrix. */
const MOST_NAMED = 4;

export interface SharedFinding {
  check: CheckRecord;
  /** The legs that have it. None for a finding across legs. */
  labels: string[];
}

export type LegNamer = (labels: readonly string[]) => string;

/** What one tool, or the machine itself, is on each leg that looked. */
export interface Spread {
  name: string;
  byLabel: Map<string, string>;
}

export interface VersionRow {
  name: string;
  version: string;
  labels: string[];
}

/** The findings, the worst first. In a merged report they are the legs' own, each once however many legs share it. */
export function sharedFindings({ legs = [], checks }: Report): SharedFinding[] {
  const selected = new Set(checks.filter(isLegCheck).map(({ evidence }) => evidence?.leg));
  const sightings = legs.flatMap(({ label, report }) =>
    selected.has(label) ? listFindings(report.checks).map((check) => ({ label, check })) : [],
  );
  const inLegs = [...groupBy(sightings, ({ check }) => `${check.status} ${check.id}`).values()].flatMap((group) => {
    const wordings = [...groupBy(group, ({ check }) => check.detail).values()];
    return (wordings.length > MOST_WORDINGS ? [group] : wordings).map((same) => ({
      check: same[0].check,
      labels: same.map(({ label }) => label),
    }));
  });
  const across = checks
    .filter((check) => isFinding(check) && !isLegCheck(check))
    .map((check) => ({ check, labels: [] }));
  return [...inLegs, ...across].sort((a, b) => STATUS_RANK[b.check.status] - STATUS_RANK[a.check.status]);
}

/** The machine and every tool, split into what differs between legs and what does not. */
export function spreads(legs: readonly Leg[]): { differing: Spread[]; same: Spread[] } {
  const sightings = legs.flatMap(({ label, report }) =>
    Object.entries(report.tools).map(([name, tool]) => ({
      name,
      label,
      version: shortenToLine(describeToolVersion(tool) ?? "missing", 60),
    })),
  );
  const machines = legs.map(
    ({ label, report: { runner } }) =>
      [label, shortenToLine(`${describeImage(runner) ?? runner.os} ${runner.arch}`, 80)] as const,
  );
  const all = [
    { name: "runner", byLabel: new Map(machines) },
    ...[...groupBy(sightings, ({ name }) => name)].map(([name, seen]) => ({
      name,
      byLabel: new Map(seen.map(({ label, version }) => [label, version])),
    })),
  ];
  const differs = ({ byLabel }: Spread) => new Set(byLabel.values()).size > 1;
  return { differing: all.filter(differs), same: all.filter((spread) => spread.byLabel.size > 0 && !differs(spread)) };
}

/** A row for each version of each tool, the commonest first. Only a tool's first row has its name. */
export function versionRows(differing: readonly Spread[]): VersionRow[] {
  return differing.flatMap(({ name, byLabel }) =>
    [...groupBy(byLabel, ([, version]) => version)]
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([version, entries], i) => ({
        name: i === 0 ? name : "",
        version,
        labels: entries.map(([label]) => label),
      })),
  );
}

/** Returns the function that names some of a matrix's legs briefly: by the matrix values that pick them out, where some do. */
export function legNamer(legs: readonly Leg[]): LegNamer {
  const matrices = new Map(legs.map(({ label, report }) => [label, report.ci?.matrix ?? {}]));
  const valueAt = (label: string, key: string) =>
    JSON.stringify(matrices.get(label)?.[key] ?? "none").replaceAll('"', "");
  const valuesAt = (labels: Iterable<string>, key: string) => new Set([...labels].map((label) => valueAt(label, key)));

  function byValues(labels: readonly string[]): string | undefined {
    const narrowed = Object.keys(matrices.get(labels[0] ?? "") ?? {})
      .map((key) => ({ key, values: valuesAt(labels, key) }))
      .filter(({ key, values }) => values.size <= MOST_NAMED && values.size < valuesAt(matrices.keys(), key).size);
    const picked = legs.filter(({ label }) => narrowed.every(({ key, values }) => values.has(valueAt(label, key))));
    if (picked.length !== labels.length) return undefined;
    return shortenToLine(narrowed.map(({ key, values }) => `${key}: ${[...values].join(" or ")}`).join(", "), 200);
  }

  return (labels) => {
    if (labels.length === legs.length && legs.length > 1) return `all ${formatCount(legs.length, "leg")}`;
    const names = labels.map((label) => shortenToLine(label, 80));
    if (labels.length <= MOST_NAMED) return names.join(", ");
    const values = byValues(labels);
    return values
      ? `the ${formatNumber(labels.length)} legs with ${values}`
      : `${formatCount(labels.length, "leg")}: ${formatList(names, MOST_NAMED - 1)}`;
  };
}

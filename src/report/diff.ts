import { getOwn } from "../parsing/json.js";
import { compareVersionNumbers, parseVersionNumbers } from "../parsing/version-numbers.js";
import type { ReportDraft } from "./assemble.js";
import { createIdAllocator, makeId } from "./ids.js";
import { toRecord } from "./record.js";
import { createRemedy } from "./remedies.js";
import type { Change, CheckRecord, Report, ToolRecord } from "./schema.js";

export interface Baseline {
  report: Report;
  /** The run that it was fetched from, and that run's page. */
  runId?: string;
  url?: string;
}

/** What changed since the baseline, and a `drift-NAME` warning for each change that tends to break a build. */
export function compareWithBaseline(
  { report: old, runId = old.ci?.runId, url }: Baseline,
  current: ReportDraft,
): { drift: Report["drift"]; checks: CheckRecord[] } {
  // Only what both runs looked at is compared: a change in the config is not a change in the machine.
  const tools = Object.entries(current.tools).flatMap(([name, tool]): Change[] => {
    const before = getOwn(old.tools, name);
    const [from, to] = [before && describeToolVersion(before), describeToolVersion(tool)];
    return before && from !== to ? [{ kind: "tool", name, from, to }] : [];
  });
  const unique = createIdAllocator(current.checks.map(({ id }) => id));
  return {
    drift: {
      baseline: { generatedAt: old.generatedAt, runId, url },
      changes: [...tools, ...imageChanges(old.runner, current.runner), ...checkChanges(old.checks, current.checks)],
    },
    checks: tools.flatMap((change) => warningFor(change, unique)),
  };
}

/** A tool's state as one comparable text. Undefined if it is not on PATH. */
export function describeToolVersion({ available, version }: ToolRecord): string | undefined {
  return available ? (version ?? "unknown version") : undefined;
}

/** `cmake 3.31.6 → 4.0.0`. */
export function describeChange({ name, from = "missing", to = "missing" }: Change): string {
  return `${name} ${from} → ${to}`;
}

function warningFor(change: Change, unique: (id: string) => string): CheckRecord[] {
  const { name, from, to } = change;
  const harm = from === undefined ? undefined : harmOf(name, from, to);
  if (!harm) return [];
  const restore = to === undefined ? `Install ${name} again` : `Install ${name} ${from}, or adapt the build to ${to}`;
  return [
    toRecord({
      id: unique(makeId("drift", name)),
      status: "warn",
      severity: "advisory",
      detail: `${describeChange(change)}: ${harm} since the baseline`,
      evidence: { from, to },
      remedy: createRemedy("global-install", restore),
      title: `${name} drift`,
      decidedBy: "drift",
    }),
  ];
}

function harmOf(name: string, from: string, to: string | undefined): string | undefined {
  if (to === undefined) return "it has vanished";
  const java = /^javac?$/.test(name);
  const [before, after] = [parseVersionNumbers(from, java), parseVersionNumbers(to, java)];
  if (before.length === 0 || after.length === 0) return undefined;
  if (compareVersionNumbers(after, before) < 0) return "it has gone back";
  return before[0] === after[0] ? undefined : "its major version has changed";
}

function imageChanges(old: Report["runner"], current: Report["runner"]): Change[] {
  if (old.image === current.image) {
    const [from, to] = [old.imageVersion, current.imageVersion];
    return from && to && from !== to ? [{ kind: "image", name: current.image ?? "image", from, to }] : [];
  }
  return [{ kind: "image", name: "image", from: describeImage(old), to: describeImage(current) }];
}

/** `ubuntu24 20261201.1`. */
export function describeImage({ image, imageVersion }: Report["runner"]): string | undefined {
  return image && [image, imageVersion].filter(Boolean).join(" ");
}

function checkChanges(old: readonly CheckRecord[], current: readonly CheckRecord[]): Change[] {
  const earlier = new Map(old.map((check) => [check.id, check]));
  return current.flatMap((check): Change[] => {
    const before = earlier.get(check.id);
    if (!before || check.decidedBy === "drift" || asksOtherwise(before, check)) return [];
    const [from, to] = [before.promotedFrom ?? before.status, check.promotedFrom ?? check.status];
    return from === to ? [] : [{ kind: "check", name: check.id, from, to }];
  });
}

function asksOtherwise(a: CheckRecord, b: CheckRecord): boolean {
  return a.severity !== b.severity || (a.wanted !== undefined && b.wanted !== undefined && a.wanted !== b.wanted);
}

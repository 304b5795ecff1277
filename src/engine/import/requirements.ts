import type { Settings } from "../../config/settings.js";
import { makeId } from "../../report/ids.js";
import type { ImportedReport, ListedTool } from "../../report/imported.js";
import { toRecord } from "../../report/record.js";
import { createRemedy } from "../../report/remedies.js";
import type { CheckRecord, ToolRecord } from "../../report/schema.js";
import { findKnownTool } from "../../tools/known/index.js";
import { getToolKey } from "../../tools/list.js";
import type { ToolSpec } from "../../tools/spec.js";
import { readVersion } from "../../tools/version.js";
import { shortenToLine } from "../../wording/shorten.js";
import { suggestNearest } from "../../wording/suggest.js";

export interface Held {
  /** As its report gave it. */
  original: CheckRecord;
  check: CheckRecord;
  /** It speaks for a required tool, so `only` keeps it. */
  required: boolean;
}

/** Applies `require`, `optional` and `strict` to the tools that reports list. With `alone`, nothing else will look for them. */
export function applyRequirements(
  intakes: readonly ImportedReport[],
  { tools: demands, strict }: Settings,
  alone: boolean,
) {
  const listed = intakes.flatMap(({ tools = [] }) => tools);
  const held = new Map<CheckRecord, Held>();
  const add = (original: CheckRecord, check = original, required = false) =>
    held.set(original, { original, check, required });
  for (const { checks } of intakes) for (const check of checks) add(check);
  const tools = new Map<string, ToolRecord>();
  const unmet = new Set(demands);

  for (const tool of listed) {
    const named = demands.filter((spec) => answersTo(tool, spec.name));
    for (const spec of named) unmet.delete(spec);
    // A tool with no check of its own was only seen in passing, as for a pin, and is no optional tool.
    const specs: ToolSpec[] = named.length > 0 || !strict || !tool.check ? named : [{ name: tool.name }];
    const required = specs.some((spec) => strict || spec.required);
    const record = { ...tool.record, required: required || tool.record.required, version: versionOf(tool) };
    if (!tools.has(tool.name)) tools.set(tool.name, record);
    if (specs.length === 0) continue;
    const original = tool.check ?? presenceCheck(tool.name, record);
    add(
      original,
      specs.reduce((check, spec) => judge(check, record, spec, strict || spec.required === true), original),
      required,
    );
  }
  for (const { name, required = false } of alone ? unmet : []) {
    const check = unlisted(name, strict || required, listed);
    add(check, check, strict || required);
  }
  return { checks: [...held.values()], tools: Object.fromEntries(tools) };
}

function answersTo({ name, aliases = [] }: ListedTool, asked: string): boolean {
  return [name, ...aliases].some((spelling) => getToolKey(spelling).toLowerCase() === getToolKey(asked).toLowerCase());
}

/** monitor keeps the first line of a banner, and not the version in it. */
function versionOf({ name, record: { version, rawVersion } }: ListedTool): string | undefined {
  return (
    version ??
    (rawVersion ? readVersion(name, { stdout: rawVersion, stderr: "" }, findKnownTool(name))?.version : undefined)
  );
}

/** Stands in for the check of a tool that was only seen in passing. */
function presenceCheck(name: string, { available, state, note }: ToolRecord): CheckRecord {
  const parts = { id: makeId("tool", name), title: name, severity: "advisory", decidedBy: "tools" } as const;
  if (!available) return toRecord({ ...parts, status: "warn", detail: `${name} is not on PATH` });
  if (state !== "broken" && state !== "timed-out")
    return toRecord({ ...parts, status: "ok", detail: note ?? `${name} is on PATH` });
  const evidence = state === "broken" ? { demotedFromFail: true } : null;
  return toRecord({ ...parts, status: "warn", detail: `${name} gave ${note ?? "no version"}`, evidence });
}

function judge(
  check: CheckRecord,
  { available, version }: ToolRecord,
  { name, range }: ToolSpec,
  required: boolean,
): CheckRecord {
  if (check.status === "error") return check;
  const { demotedFromFail, ...evidence } = check.evidence ?? {};
  const failed = !available || demotedFromFail === true;
  const misses = !failed && range && !range.any && !(version !== undefined && range.accepts(version));
  const judged = {
    ...check,
    severity: required ? ("blocking" as const) : check.severity,
    wanted: range?.text ?? check.wanted,
  };
  if (!failed && !misses) return judged;
  const status = required ? "error" : "warn";
  if (!misses) return { ...judged, status, evidence: required && check.evidence ? evidence : check.evidence };
  const detail = version
    ? `${name} ${version} does not satisfy ${range.text}`
    : `the report gives no version of ${name}, so ${range.text} cannot be verified`;
  return { ...judged, status, detail, remedy: createRemedy("global-install", `Install ${name} ${range.text}`) };
}

function unlisted(name: string, required: boolean, listed: readonly ListedTool[]): CheckRecord {
  const hint = suggestNearest(
    name,
    listed.map((tool) => shortenToLine(tool.name, 60)),
  );
  return toRecord({
    id: makeId("tool", name),
    title: name,
    status: required ? "error" : "warn",
    severity: required ? "blocking" : "advisory",
    detail: `no report lists ${name}, so nothing shows that it is there.${hint}`,
    remedy: createRemedy("read-only", `To look for ${name} on this machine, use check in place of report`),
    decidedBy: "tools",
  });
}

import { assembleReport } from "../../src/report/assemble.js";
import { mergeReports } from "../../src/report/merge/index.js";
import { toRecord } from "../../src/report/record.js";

export const record = (id, status, rest = {}) =>
  toRecord({ id, status, detail: `${id} is ${status}`, decidedBy: "custom", ...rest });

/** A report of `checks`. `versions` maps a tool to its version, or to null if it is missing. */
export function reportOf(checks = [], { versions = {}, policy = {}, ...rest } = {}) {
  const tools = Object.entries(versions).map(([name, version]) => [
    name,
    { available: version !== null, required: true, version: version ?? undefined },
  ]);
  const context = {
    label: "build",
    generatedAt: "2026-12-01T00:00:00Z",
    self: { version: "1.0.0" },
    runner: { os: "linux", arch: "x64" },
  };
  return assembleReport({ checks, tools: Object.fromEntries(tools), ...context, ...rest }, policy, (text) => text);
}

export function mergedOf(reports, rest = {}) {
  const { checks, ...parts } = mergeReports({ reports, ...rest });
  return reportOf(checks, { label: "merge", ...parts });
}

/** What `hack doctor --json` prints for these `[id, status, detail]` rows. */
export function hackReport(...rows) {
  const checks = rows.map(([id, status, detail = "a detail"]) => ({ id, status, detail, durationMs: 1 }));
  return JSON.stringify({ ok: true, data: { checks, summary: [], counts: { ok: 0, warn: 0, error: 0 } } });
}

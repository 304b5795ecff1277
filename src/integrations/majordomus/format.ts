import * as z from "zod";
import { groupBy } from "../../group-by.js";
import { formatJson, getOwn, type JsonObject } from "../../parsing/json.js";
import { parseWithSchema } from "../../parsing/schema.js";
import type { ImportedReport, ReportReader } from "../../report/imported.js";
import { toRecord } from "../../report/record.js";
import type { CheckRecord, Report } from "../../report/schema.js";
import { shortenToLine, toOneLine } from "../../wording/shorten.js";
import { createFailedReport } from "../failure-envelope.js";

const NAME = "majordomus";
/** From best to worst. `unknown` outranks `fail`, so the report's own `status` can hide a failure. */
const WORDS = ["ok", "warn", "fail", "unknown"] as const;
const PROCESS_DIMENSIONS = ["server", "peers", "mesh"];

const strings = z.array(z.string()).optional();
const checkSchema = z.object({
  id: z.string(),
  title: z.string().optional(),
  status: z.enum(WORDS),
  detail: z.string(),
  decided_by: z.string().optional(),
  evidence: strings,
  findings: strings,
});
const observationSchema = z.object({ observed_at: z.string(), source: z.string(), stale_after: z.string().nullish() });
const healthSchema = z.object({
  checks: z.array(checkSchema),
  observed: z.record(z.string(), observationSchema).optional(),
});
const executionSchema = z.object({ capability: z.literal("health.report"), state: z.string() });

/** `health.report`, bare or in the execution record of `majordomus run --format json`. */
export const majordomusReader: ReportReader = {
  name: NAME,
  recognises: (document) => isExecution(document) || isHealth(document),
  read(document, nowMs) {
    if (!isExecution(document)) return readHealth(parseWithSchema(healthSchema, document), nowMs);
    const { state } = parseWithSchema(executionSchema, document);
    if (state !== "succeeded" || document.error != null) {
      return createFailedReport(NAME, document.error ?? `the execution's state is ${state}`);
    }
    return readHealth(parseWithSchema(healthSchema, document.output, "output"), nowMs);
  },
};

export function writeMajordomus(report: Report): string {
  const records = report.checks.filter(({ status }) => status !== "na");
  const tallies = [...groupBy(records, wordOf)].map(([word, members]) => [word, members.length] as const);
  const observed = records.flatMap(({ id, observed: seen }) =>
    seen ? [[id, { observed_at: seen.at, source: seen.source, stale_after: seen.staleAfter }] as const] : [],
  );
  return formatJson({
    status: worstWord(records),
    repository: worstWord(records.filter(({ scope }) => scope === "repository")),
    tallies: sortedObject(tallies),
    checks: records.map((check) => ({
      id: check.id,
      title: check.title,
      status: wordOf(check),
      detail: toOneLine(check.detail),
      decided_by: check.decidedBy,
      evidence: check.reproduce?.length ? check.reproduce : undefined,
      findings: check.findings?.length ? check.findings : undefined,
    })),
    observed: observed.length > 0 ? sortedObject(observed) : undefined,
  });
}

function isExecution(document: JsonObject): boolean {
  return "capability" in document && "state" in document;
}

function isHealth(document: JsonObject): boolean {
  return "checks" in document && !("verdict" in document) && ("tallies" in document || "repository" in document);
}

function readHealth({ checks, observed }: z.infer<typeof healthSchema>, nowMs: number): ImportedReport {
  return {
    checks: checks.map(({ id, title, status, detail, decided_by, evidence, findings }) => {
      const seen = getOwn(observed, id);
      const staleAfter = seen?.stale_after ?? undefined;
      const doubt = status === "ok" && staleAfter !== undefined ? staleness(staleAfter, nowMs) : undefined;
      return toRecord({
        id,
        title,
        status: doubt ? "unknown" : status === "fail" ? "error" : status,
        detail: doubt ? `${doubt}: ${detail}` : detail,
        scope: PROCESS_DIMENSIONS.includes(id) ? "runner" : "repository",
        decidedBy: decided_by || NAME,
        reproduce: evidence,
        findings,
        observed: seen && { at: seen.observed_at, source: seen.source, staleAfter },
        source: { format: NAME, id },
      });
    }),
  };
}

/** Why an `ok` can no longer be trusted, if it cannot. */
function staleness(staleAfter: string, nowMs: number): string | undefined {
  // `Date.parse` alone would make a date of almost anything, and read one without a zone as local time.
  const limit = /^\d{4}-\d\d-\d\d[T ][\d:.]{8,20}(?:Z|[+-]\d\d:\d\d)$/i.test(staleAfter) ? Date.parse(staleAfter) : NaN;
  if (Number.isNaN(limit)) return `was ok, but its stale_after "${shortenToLine(staleAfter, 40)}" is not a time`;
  return nowMs > limit ? `was ok, but has been stale since ${staleAfter}` : undefined;
}

function wordOf({ status }: CheckRecord): string {
  return status === "error" ? "fail" : status;
}

function worstWord(checks: readonly CheckRecord[]): string {
  return WORDS.findLast((word) => checks.some((check) => wordOf(check) === word)) ?? "ok";
}

function sortedObject(entries: (readonly [string, unknown])[]): JsonObject {
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

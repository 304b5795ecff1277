import * as z from "zod";
import { formatJson, isObject } from "../../parsing/json.js";
import { parseWithSchema } from "../../parsing/schema.js";
import type { ListedTool, ReportReader } from "../../report/imported.js";
import { toRecord } from "../../report/record.js";
import type { CheckRecord, Report } from "../../report/schema.js";
import { countStatuses } from "../../report/status.js";
import { dependencyOf, type HackCheck, summarise } from "./groups.js";

const schema = z.object({
  ok: z.literal(true),
  data: z.object({
    checks: z.array(
      z.object({
        id: z.string(),
        status: z.enum(["ok", "warn", "error"]),
        detail: z.string(),
        durationMs: z.number().optional(),
      }),
    ),
  }),
});

/** `hack doctor --json`. Its `ok` only says that there is a report, and `counts` and `summary` can be wrong. */
export const hackReader: ReportReader = {
  name: "hack",
  recognises: (document) => "ok" in document && isObject(document.data) && "checks" in document.data,
  read(document) {
    const checks = parseWithSchema(schema, document).data.checks.map((check) => {
      const severity = dependencyOf(check.id)?.required === false ? "advisory" : "blocking";
      return toRecord({ ...check, severity, decidedBy: "hack", source: { format: "hack", id: check.id } });
    });
    return { checks, tools: checks.flatMap(listTool) };
  },
};

export function writeHack(report: Report): string {
  const checks = report.checks.flatMap(({ id, status, detail, durationMs, source }): HackCheck[] => {
    if (status === "na") return [];
    const name = source?.format === "hack" ? source.id : id;
    return [{ id: name, status: status === "unknown" ? "warn" : status, detail, durationMs }];
  });
  const { ok, warn, error } = countStatuses(checks);
  return formatJson({ ok: true, data: { checks, summary: summarise(checks), counts: { ok, warn, error } } });
}

function listTool(check: CheckRecord): ListedTool[] {
  const dependency = dependencyOf(check.id);
  if (!dependency) return [];
  const { name, required } = dependency;
  const available = check.status === "ok";
  const isPath = available && /^(?:\/|[a-z]:\\)/i.test(check.detail);
  return [
    { name, check, record: { available, required, ...(isPath ? { path: check.detail } : { note: check.detail }) } },
  ];
}

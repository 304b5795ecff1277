import * as z from "zod";
import { formatJson, getOwn, type JsonObject } from "../../parsing/json.js";
import { parseWithSchema } from "../../parsing/schema.js";
import { createIdAllocator } from "../../report/ids.js";
import type { ReportReader, ReportWriter } from "../../report/imported.js";
import { toRecord } from "../../report/record.js";
import { clusterRemedies } from "../../report/remedies.js";
import type { CheckRecord } from "../../report/schema.js";
import { countStatuses, SAFETIES, SEVERITIES, type Status } from "../../report/status.js";
import { judgeLegacy, legacySchema } from "./legacy.js";
import { FORGE_CHECKS, LEGACY_KEYS } from "./registry.js";
import type { Judgement } from "./rules.js";

const WRITTEN_AS: Record<Status, string> = { ok: "ok", warn: "warn", error: "fail", na: "na", unknown: "na" };

const checkSchema = z.object({
  id: z.string(),
  status: z.enum(["ok", "warn", "fail", "na"]),
  severity: z.enum(SEVERITIES).optional().catch(undefined),
  detail: z.string(),
  evidence: z.record(z.string(), z.unknown()).nullable().default(null),
  remedy: z
    .object({
      description: z.string(),
      command: z.string().nullable().default(null),
      // A tier that we do not know must not look safer than it is.
      safety: z.enum(SAFETIES).catch("network"),
    })
    .nullish(),
});
const checksSchema = z.object({ checks: z.array(checkSchema) });

export const forgeReader: ReportReader = {
  name: "forge",
  recognises: (document) => "pluginRoot" in document || "checksSummary" in document,
  read(document) {
    const legacy = legacyKeysOf(document);
    const sections = "pluginRoot" in legacy ? { forge: legacy } : undefined;
    const modern = "checks" in document || "checksSummary" in document;
    const checks = modern ? parseWithSchema(checksSchema, document).checks.map(fromCheck) : [];
    if (checks.length > 0 || !sections) return { checks, sections };
    return {
      checks: judgeLegacy(parseWithSchema(legacySchema, document)).map(([id, found]) => record(id, found)),
      sections,
    };
  },
};

export const writeForge: ReportWriter = (report) => {
  // Ids that are strict already are handed out first, so that a rewritten one cannot take their place.
  const unique = createIdAllocator(report.checks.map(({ id }) => id).filter((id) => id === strictId(id)));
  const checks = report.checks.map(({ id, status, severity, detail, evidence, remedy }) => ({
    id: id === strictId(id) ? id : unique(strictId(id)),
    status: WRITTEN_AS[status],
    severity,
    detail,
    evidence,
    remedy,
  }));
  const { ok, warn, error, na, unknown } = countStatuses(report.checks);
  return formatJson({
    ...legacyKeysOf(report.sections?.forge ?? {}),
    checks,
    checksSummary: { ok, warn, fail: error, na: na + unknown },
    remedyClusters: clusterRemedies(checks),
  });
};

function fromCheck({ id, status, ...rest }: z.infer<typeof checkSchema>): CheckRecord {
  return record(id, { ...rest, status: status === "fail" ? "error" : status });
}

function record(id: string, found: Judgement & Partial<Pick<CheckRecord, "severity">>): CheckRecord {
  const known = getOwn(FORGE_CHECKS, id);
  const severity = found.severity ?? known?.severity;
  return toRecord({ ...known, ...found, id, severity, decidedBy: "forge", source: { format: "forge", id } });
}

const legacyKeysOf = (document: JsonObject): JsonObject =>
  Object.fromEntries(LEGACY_KEYS.filter((key) => key in document).map((key) => [key, document[key]]));

/** Ours may have two dashes in a row or end in one. */
const strictId = (id: string) => id.split("-").filter(Boolean).join("-");

import * as z from "zod";
import { formatJson, getOwn } from "../../parsing/json.js";
import { parseWithSchema } from "../../parsing/schema.js";
import { createIdAllocator } from "../../report/ids.js";
import { toRecord } from "../../report/record.js";
import { clusterRemedies } from "../../report/remedies.js";
import { countStatuses, SAFETIES, SEVERITIES } from "../../report/status.js";
import { FORGE_CHECKS, LEGACY_KEYS } from "./contract.js";
import { evaluateLegacyReport, legacySchema } from "./legacy.js";
const FORGE_STATUSES = { ok: "ok", warn: "warn", error: "fail", na: "na", unknown: "na" };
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
/** `forge-session.py doctor --json`. A report from before it had `checks` is decided from its other keys. */
export const forgeReader = {
    name: "forge",
    recognises: (document) => "pluginRoot" in document || "checksSummary" in document,
    read(document) {
        const legacyKeys = pickLegacyKeys(document);
        const sections = "pluginRoot" in legacyKeys ? { forge: legacyKeys } : undefined;
        const hasChecks = "checks" in document || "checksSummary" in document;
        const checks = hasChecks ? parseWithSchema(checksSchema, document).checks.map(readCheck) : [];
        if (checks.length > 0 || !sections)
            return { checks, sections };
        const results = evaluateLegacyReport(parseWithSchema(legacySchema, document));
        return { checks: results.map(([id, result]) => toForgeRecord(id, result)), sections };
    },
};
/** Any report as feature-forge's doctor prints it. */
export function writeForge(report) {
    // Ids that need no rewriting are reserved first, so that a rewritten one cannot take their place.
    const allocateId = createIdAllocator(report.checks.map(({ id }) => id).filter((id) => id === toKebabCase(id)));
    const checks = report.checks.map(({ id, status, severity, detail, evidence, remedy }) => ({
        id: id === toKebabCase(id) ? id : allocateId(toKebabCase(id)),
        status: FORGE_STATUSES[status],
        severity,
        detail,
        evidence,
        remedy,
    }));
    const { ok, warn, error, na, unknown } = countStatuses(report.checks);
    return formatJson({
        ...pickLegacyKeys(report.sections?.forge ?? {}),
        checks,
        checksSummary: { ok, warn, fail: error, na: na + unknown },
        remedyClusters: clusterRemedies(checks),
    });
}
function readCheck({ id, status, ...rest }) {
    return toForgeRecord(id, { ...rest, status: status === "fail" ? "error" : status });
}
function toForgeRecord(id, result) {
    const known = getOwn(FORGE_CHECKS, id);
    const severity = result.severity ?? known?.severity;
    return toRecord({ ...known, ...result, id, severity, decidedBy: "forge", source: { format: "forge", id } });
}
const pickLegacyKeys = (document) => Object.fromEntries(LEGACY_KEYS.filter((key) => key in document).map((key) => [key, document[key]]));
/** Our ids may have two dashes in a row or end in one, and feature-forge's may not. */
const toKebabCase = (id) => id.split("-").filter(Boolean).join("-");

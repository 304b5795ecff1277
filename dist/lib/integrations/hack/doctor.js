import * as z from "zod";
import { formatJson, isObject } from "../../parsing/json.js";
import { parseWithSchema } from "../../parsing/schema.js";
import { toRecord } from "../../report/record.js";
import { countStatuses } from "../../report/status.js";
import { findDependency, summarizeGroups } from "./groups.js";
const reportSchema = z.object({
    ok: z.literal(true),
    data: z.object({
        checks: z.array(z.object({
            id: z.string(),
            status: z.enum(["ok", "warn", "error"]),
            detail: z.string(),
            durationMs: z.number().optional(),
        })),
    }),
});
/** `hack doctor --json`. Its `ok` only says that there is a report, and `counts` and `summary` can be wrong. */
export const hackReader = {
    name: "hack",
    recognises: (document) => "ok" in document && isObject(document.data) && "checks" in document.data,
    read(document) {
        const checks = parseWithSchema(reportSchema, document).data.checks.map((check) => {
            const severity = findDependency(check.id)?.required === false ? "advisory" : "blocking";
            return toRecord({ ...check, severity, decidedBy: "hack", source: { format: "hack", id: check.id } });
        });
        return { checks, tools: checks.flatMap(toListedTools) };
    },
};
/** Any report in the envelope of `hack doctor --json`. A check that came from hack gets its own id back. */
export function writeHack(report) {
    const checks = report.checks.flatMap(({ id, status, detail, durationMs, source }) => {
        if (status === "na")
            return [];
        const hackId = source?.format === "hack" ? source.id : id;
        return [{ id: hackId, status: status === "unknown" ? "warn" : status, detail, durationMs }];
    });
    const { ok, warn, error } = countStatuses(checks);
    return formatJson({ ok: true, data: { checks, summary: summarizeGroups(checks), counts: { ok, warn, error } } });
}
function toListedTools(check) {
    const dependency = findDependency(check.id);
    if (!dependency)
        return [];
    const { name, required } = dependency;
    const available = check.status === "ok";
    // The detail of a tool that was found is its path or its version.
    const isPath = available && /^(?:\/|[a-z]:\\)/i.test(check.detail);
    const record = isPath ? { available, required, path: check.detail } : { available, required, note: check.detail };
    return [{ name, check, record }];
}

import * as z from "zod";
import { groupBy } from "../../group-by.js";
import { formatJson, getOwn } from "../../parsing/json.js";
import { parseWithSchema } from "../../parsing/schema.js";
import { toRecord } from "../../report/record.js";
import { shortenToLine, toOneLine } from "../../wording/shorten.js";
import { createFailedReport } from "../failure-envelope.js";
const NAME = "majordomus";
/** From best to worst. `unknown` outranks `fail`, so the report's own `status` can hide a failure. */
const STATUSES = ["ok", "warn", "fail", "unknown"];
/** These checks describe a running process. All the others describe the repository. */
const PROCESS_CHECK_IDS = ["server", "peers", "mesh"];
const RFC_3339_TIME = /^\d{4}-\d\d-\d\d[T ][\d:.]{8,20}(?:Z|[+-]\d\d:\d\d)$/i;
const optionalStrings = z.array(z.string()).optional();
const checkSchema = z.object({
    id: z.string(),
    title: z.string().optional(),
    status: z.enum(STATUSES),
    detail: z.string(),
    decided_by: z.string().optional(),
    evidence: optionalStrings,
    findings: optionalStrings,
});
const observationSchema = z.object({ observed_at: z.string(), source: z.string(), stale_after: z.string().nullish() });
const healthSchema = z.object({
    checks: z.array(checkSchema),
    observed: z.record(z.string(), observationSchema).optional(),
});
const executionSchema = z.object({ capability: z.literal("health.report"), state: z.string() });
/** `health.report`, bare or in the execution record of `majordomus run --format json`. */
export const majordomusReader = {
    name: NAME,
    recognises: (document) => isExecution(document) || isHealth(document),
    read(document, nowMs) {
        if (!isExecution(document))
            return readHealth(parseWithSchema(healthSchema, document), nowMs);
        const { state } = parseWithSchema(executionSchema, document);
        if (state !== "succeeded" || document.error != null) {
            return createFailedReport(NAME, document.error ?? `the execution's state is ${state}`);
        }
        return readHealth(parseWithSchema(healthSchema, document.output, "output"), nowMs);
    },
};
/** Any report as a `health.report`, which has no status for a check that does not apply. */
export function writeMajordomus(report) {
    const records = report.checks.filter(({ status }) => status !== "na");
    const groups = [...groupBy(records, toTheirStatus)];
    const tallies = groups.map(([status, members]) => [status, members.length]);
    const observed = records.flatMap(({ id, observed }) => {
        if (!observed)
            return [];
        return [[id, { observed_at: observed.at, source: observed.source, stale_after: observed.staleAfter }]];
    });
    return formatJson({
        status: getTheirWorstStatus(records),
        repository: getTheirWorstStatus(records.filter(({ scope }) => scope === "repository")),
        tallies: toSortedObject(tallies),
        checks: records.map((check) => ({
            id: check.id,
            title: check.title,
            status: toTheirStatus(check),
            detail: toOneLine(check.detail),
            decided_by: check.decidedBy,
            evidence: check.reproduce?.length ? check.reproduce : undefined,
            findings: check.findings?.length ? check.findings : undefined,
        })),
        observed: observed.length > 0 ? toSortedObject(observed) : undefined,
    });
}
function isExecution(document) {
    return "capability" in document && "state" in document;
}
function isHealth(document) {
    return "checks" in document && !("verdict" in document) && ("tallies" in document || "repository" in document);
}
function readHealth({ checks, observed }, nowMs) {
    return {
        checks: checks.map(({ id, title, status, detail, decided_by, evidence, findings }) => {
            const observation = getOwn(observed, id);
            const staleAfter = observation?.stale_after ?? undefined;
            const staleness = status === "ok" && staleAfter !== undefined ? describeStaleness(staleAfter, nowMs) : undefined;
            return toRecord({
                id,
                title,
                status: staleness ? "unknown" : toOurStatus(status),
                detail: staleness ? `${staleness}: ${detail}` : detail,
                scope: PROCESS_CHECK_IDS.includes(id) ? "runner" : "repository",
                decidedBy: decided_by || NAME,
                reproduce: evidence,
                findings,
                observed: observation && { at: observation.observed_at, source: observation.source, staleAfter },
                source: { format: NAME, id },
            });
        }),
    };
}
/** Why an `ok` can no longer be trusted, if it cannot. */
function describeStaleness(staleAfter, nowMs) {
    // `Date.parse` alone would make a date of almost anything, and read one without a zone as local time.
    const limit = RFC_3339_TIME.test(staleAfter) ? Date.parse(staleAfter) : NaN;
    if (Number.isNaN(limit))
        return `was ok, but its stale_after "${shortenToLine(staleAfter, 40)}" is not a time`;
    return nowMs > limit ? `was ok, but has been stale since ${staleAfter}` : undefined;
}
function toOurStatus(status) {
    return status === "fail" ? "error" : status;
}
function toTheirStatus({ status }) {
    return status === "error" ? "fail" : status;
}
function getTheirWorstStatus(checks) {
    return STATUSES.findLast((status) => checks.some((check) => toTheirStatus(check) === status)) ?? "ok";
}
function toSortedObject(entries) {
    return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}

import { formatCount, formatList } from "../../wording/phrases.js";
import { shortenToLine } from "../../wording/shorten.js";
const MODES = ["FULL", "READONLY", "TEST", "MINIMAL"];
const TEXT = { expected: "text", accepts: (value) => typeof value === "string" };
const COUNT = { expected: "a count", accepts: (value) => Number.isInteger(value) && Number(value) >= 0 };
const FIELDS = {
    status: { expected: '"ok"', accepts: (value) => value === "ok" },
    version: TEXT,
    uptime_ms: COUNT,
    db_tables: COUNT,
    phase: TEXT,
    mode: TEXT,
};
/**
 * Many servers have a status, a version, an uptime and a mode, so those prove nothing. Two of three rarer marks are
 * needed, which a payload that lacks one field still has.
 */
export function isPayload(payload) {
    const hasNumberedPhase = typeof payload.phase === "string" && /^phase\d+$/.test(payload.phase);
    const marks = ["uptime_ms" in payload, "db_tables" in payload, hasNumberedPhase];
    return marks.filter(Boolean).length >= 2;
}
export function evaluatePayload(payload) {
    const evidence = Object.fromEntries(Object.entries(payload).filter(([name]) => Object.hasOwn(FIELDS, name)));
    const errors = listErrors(payload);
    const findings = [...errors, ...listWarnings(payload)];
    if (findings.length > 0) {
        return {
            status: errors.length > 0 ? "error" : "warn",
            detail: findings.join("; "),
            evidence,
            findings: findings.length > 1 ? findings : undefined,
        };
    }
    const version = shortenToLine(String(payload.version), 60);
    const tables = formatCount(Number(payload.db_tables), "table");
    return { status: "ok", detail: `version ${version} is ready in mode ${payload.mode}, with ${tables}`, evidence };
}
function listErrors(payload) {
    return Object.entries(FIELDS).flatMap(([name, { accepts, expected }]) => {
        const value = payload[name];
        if (value === undefined)
            return `${name} is missing`;
        return accepts(value) ? [] : `${name} is ${formatValue(value)}, not ${expected}`;
    });
}
function listWarnings(payload) {
    const { db_tables, phase, mode } = payload;
    const warnings = [];
    if (typeof phase === "string" && phase !== "phase2") {
        const meaning = phase === "phase1" ? "the server is still starting" : "it should be phase1 or phase2";
        warnings.push(`phase is ${formatValue(phase)}: ${meaning}`);
    }
    if (db_tables === 0)
        warnings.push("db_tables is 0: the database is not open, or cannot be queried");
    if (typeof mode === "string" && !MODES.includes(mode)) {
        warnings.push(`mode is ${formatValue(mode)}, not one of ${MODES.join(", ")}`);
    }
    const extraFields = Object.keys(payload).filter((name) => !Object.hasOwn(FIELDS, name));
    if (extraFields.length > 0) {
        warnings.push(`beyond the six fields of the contract: ${shortenToLine(formatList(extraFields, 10))}`);
    }
    return warnings;
}
function formatValue(value) {
    return shortenToLine(JSON.stringify(value), 60);
}

import { makeId } from "../../report/ids.js";
import { toRecord } from "../../report/record.js";
import { createRemedy } from "../../report/remedies.js";
import { findKnownTool } from "../../tools/known/index.js";
import { getToolKey } from "../../tools/list.js";
import { readVersion } from "../../tools/version.js";
import { shortenToLine } from "../../wording/shorten.js";
import { suggestNearest } from "../../wording/suggest.js";
/**
 * Applies `require`, `optional` and `strict` to the tools that the reports list, and gives all the reports' checks.
 * With `reportsUnlistedTools`, a tool that was asked for and that no report lists is a finding.
 */
export function applyRequirements(reports, settings, reportsUnlistedTools) {
    const { strict } = settings;
    const requirements = settings.tools.map((spec) => (strict ? { ...spec, required: true } : spec));
    const listedTools = reports.flatMap(({ tools = [] }) => tools);
    const tools = new Map();
    /** Keyed by the check as its report gave it, so that a changed check keeps its place. */
    const checks = new Map();
    for (const report of reports) {
        for (const check of report.checks) {
            checks.set(check, { check, isFailure: report.failed && check.id.startsWith("report-") });
        }
    }
    for (const tool of listedTools) {
        const specs = requirements.filter(({ name }) => hasName(tool, name));
        // A tool without a check of its own was only seen in passing, as for a pin. It is no optional tool.
        if (strict && specs.length === 0 && tool.check)
            specs.push({ name: tool.name, required: true });
        const isRequired = specs.some((spec) => spec.required);
        const record = { ...tool.record, required: isRequired || tool.record.required, version: getVersion(tool) };
        if (!tools.has(tool.name))
            tools.set(tool.name, record);
        if (specs.length === 0)
            continue;
        const original = tool.check ?? createPresenceCheck(tool.name, record);
        const check = specs.reduce((sofar, spec) => applyRequirement(sofar, record, spec), original);
        checks.set(original, { check, isRequired });
    }
    const unlisted = requirements.filter(({ name }) => reportsUnlistedTools && !listedTools.some((tool) => hasName(tool, name)));
    const unlistedChecks = unlisted.map((spec) => ({
        check: createUnlistedCheck(spec, listedTools),
        isRequired: spec.required,
    }));
    return { checks: [...checks.values(), ...unlistedChecks], tools: Object.fromEntries(tools) };
}
function hasName({ name, aliases = [] }, wantedName) {
    const wantedKey = getToolKey(wantedName).toLowerCase();
    return [name, ...aliases].some((spelling) => getToolKey(spelling).toLowerCase() === wantedKey);
}
/** Some doctors keep the first line of a banner, and not the version in it. */
function getVersion({ name, record: { version, rawVersion } }) {
    if (version !== undefined || !rawVersion)
        return version;
    return readVersion(name, { stdout: rawVersion, stderr: "" }, findKnownTool(name))?.version;
}
/** Stands in for the check of a tool that was only seen in passing. */
function createPresenceCheck(name, { available, state, note }) {
    const parts = { id: makeId("tool", name), title: name, severity: "advisory", decidedBy: "tools" };
    if (!available)
        return toRecord({ ...parts, status: "warn", detail: `${name} is not on PATH` });
    if (state !== "broken" && state !== "timed-out" && state !== "not-started") {
        return toRecord({ ...parts, status: "ok", detail: note ?? `${name} is on PATH` });
    }
    const evidence = state === "timed-out" ? null : { demotedFromFail: true };
    return toRecord({ ...parts, status: "warn", detail: `${name} gave ${note ?? "no version"}`, evidence });
}
/** The check of a listed tool, as it would have been had its doctor known of this requirement. */
function applyRequirement(check, tool, { name, range, required }) {
    if (check.status === "error")
        return check;
    const withRequirement = {
        ...check,
        severity: required ? "blocking" : check.severity,
        wanted: range?.text ?? check.wanted,
    };
    const status = required ? "error" : "warn";
    const { demotedFromFail, ...otherEvidence } = check.evidence ?? {};
    if (!tool.available || tool.state === "broken" || demotedFromFail === true) {
        return { ...withRequirement, status, evidence: required && check.evidence ? otherEvidence : check.evidence };
    }
    if (!range || range.any || (tool.version !== undefined && range.accepts(tool.version)))
        return withRequirement;
    const detail = tool.version
        ? `${name} ${tool.version} does not satisfy ${range.text}`
        : `the report gives no version of ${name}, so ${range.text} cannot be verified`;
    return {
        ...withRequirement,
        status,
        detail,
        remedy: createRemedy("global-install", `Install ${name} ${range.text}`),
    };
}
function createUnlistedCheck({ name, required }, listedTools) {
    const listedNames = listedTools.map((tool) => shortenToLine(tool.name, 60));
    return toRecord({
        id: makeId("tool", name),
        title: name,
        status: required ? "error" : "warn",
        severity: required ? "blocking" : "advisory",
        detail: `no report lists ${name}, so nothing shows that it is there.${suggestNearest(name, listedNames)}`,
        remedy: createRemedy("read-only", `To look for ${name} on this machine, use check in place of report`),
        decidedBy: "tools",
    });
}

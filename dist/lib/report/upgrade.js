import { isObject } from "../parsing/json.js";
import { CHANGE_KINDS } from "./status.js";
import { EXIT_CANCELLED } from "./verdict.js";
/**
 * Fills in, in place, the typed members that a report of 1.0.0 has only as words.
 * The wording matched here is that release's, and nothing else may read facts out of a message.
 */
export function upgradeReport(report) {
    const wasCancelled = report.verdict.exitCode === EXIT_CANCELLED;
    for (const check of report.checks) {
        if (wasCancelled && check.status === "unknown" && check.detail === "cancelled")
            check.cancelled = true;
    }
    for (const tool of Object.values(report.tools)) {
        const failure = inferFailure(tool);
        if (failure)
            tool.state ??= failure;
    }
    for (const leg of report.legs ?? [])
        upgradeReport(leg.report);
}
/** Removes, in place, the kinds of change that only a later release knows. The document is not yet validated. */
export function removeUnknownChanges({ drift, legs }) {
    if (isObject(drift) && Array.isArray(drift.changes))
        drift.changes = drift.changes.filter(isKnownChange);
    for (const leg of Array.isArray(legs) ? legs : []) {
        if (isObject(leg) && isObject(leg.report))
            removeUnknownChanges(leg.report);
    }
}
/** A change that is malformed is kept, so that validation names it. */
function isKnownChange(change) {
    if (!isObject(change) || typeof change.kind !== "string")
        return true;
    return CHANGE_KINDS.some((kind) => kind === change.kind);
}
/** Only a failure needs filling in: `available` and `version` already tell the other states apart. */
function inferFailure({ note = "" }) {
    const ending = /^no version: it (.+)/.exec(note)?.[1];
    if (ending === undefined || ending === "exited with code 0")
        return undefined;
    return /^(timed out|was cancelled)/.test(ending) ? "timed-out" : "broken";
}

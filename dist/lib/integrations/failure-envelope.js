import { describeError } from "../parsing/error-member.js";
import { isObject } from "../parsing/json.js";
import { toRecord } from "../report/record.js";
/** `{ok: false, error}`, which hack, Colibri and ci-doctor itself print in place of a report. */
export const failureReader = {
    name: "envelope",
    recognises: (document) => document.ok === false && ("error" in document || "data" in document),
    read: ({ error }) => createFailedReport(guessAuthor(error), error),
};
/** The one error that stands for a report that was never made. */
export function createFailedReport(format, error) {
    const id = "report-failed";
    const { detail, evidence } = describeError(error);
    const check = toRecord({
        id,
        status: "error",
        detail: `the command failed instead of reporting: ${detail}`,
        evidence,
        decidedBy: format,
        source: { format, id },
    });
    return { checks: [check], failed: true };
}
/** The envelopes have one shape, so only the error tells whose it is. */
function guessAuthor(error) {
    const code = isObject(error) && typeof error.code === "string" ? error.code : "";
    if (code === "HANDLER_ERROR" || code === "INVALID_PARAMS")
        return "colibri";
    if (code === "E_CONFIG" || code === "E_REPORT")
        return "ci-doctor";
    return typeof error === "string" || code.startsWith("E_") ? "hack" : failureReader.name;
}

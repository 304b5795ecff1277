import { DoctorError } from "../errors.js";
import { matchesAny } from "./ids.js";
import { isCountedFinding } from "./status.js";
export const FAIL_ON = ["error", "warn", "never"];
/** The outcome of a check that was still undecided when the run was cancelled. */
export const CANCELLED_OUTCOME = { status: "unknown", detail: "cancelled", cancelled: true };
export const EXIT_REFUSED = 2;
export const EXIT_CANCELLED = 130;
/** The one place that decides whether the job fails. Returns the checks too, since `promote` changes statuses. */
export function decide(records, { promote = [], failOn = "error", cancelled = false } = {}) {
    if (!FAIL_ON.includes(failOn))
        throw new DoctorError("E_USAGE", `failOn: "${failOn}" is not one of ${FAIL_ON.join(", ")}.`);
    const isUnfinished = (check) => cancelled && check.cancelled === true;
    const checks = records.map((check) => {
        const isPromotable = (check.status === "warn" || check.status === "unknown") && !isUnfinished(check);
        if (!isPromotable || !isPromotedBy(promote, check))
            return check;
        return { ...check, status: "error", promotedFrom: check.status };
    });
    const reasons = checks.filter((check) => failsJob(check, failOn) || isUnfinished(check)).map(({ id }) => id);
    if (cancelled)
        return { checks, verdict: { passed: false, exitCode: EXIT_CANCELLED, reasons } };
    const passed = reasons.length === 0;
    return { checks, verdict: { passed, exitCode: passed ? 0 : 1, reasons } };
}
/** A broad glob such as `*` does not reach the `needs` pack, whose checks nobody declared. */
export function isPromotedBy(promote, { id, decidedBy }) {
    const patterns = decidedBy === "needs" ? promote.filter((pattern) => pattern.startsWith("need-")) : promote;
    return matchesAny(patterns, id);
}
/** A report whose run was cancelled, or could not honour an input, after its checks had finished. */
export function withExitCode(report, exitCode) {
    return { ...report, verdict: { ...report.verdict, passed: false, exitCode } };
}
function failsJob(check, failOn) {
    if (failOn === "never")
        return false;
    // A report that is read back may hold findings of a default pack, which `fail-on: warn` would not have run.
    return failOn === "warn" ? isCountedFinding(check) : check.status === "error";
}

import { getErrorMessage } from "../errors.js";
import { awaitUnlessAbandoned, isCancelled, startTimeout } from "../host/time-limit.js";
import { STATUSES } from "../report/status.js";
import { CANCELLED_OUTCOME } from "../report/verdict.js";
import { shortenToLine } from "../wording/shorten.js";
/** After an abort, how long a probe has to end its children and say how far it got. */
export const GRACE_MS = 500;
/** Runs a probe once. Whatever it does (throw, hang, ignore its signal), the result is an outcome. */
export async function attemptCheck(check, host, runSignal, timeoutMs) {
    const { signal, clear } = startTimeout(host, runSignal, timeoutMs);
    let outcome;
    try {
        // A check that was still queued at the deadline is probed anyway, since it may know its answer without any work.
        if (!isCancelled(runSignal))
            outcome = await awaitUnlessAbandoned(host, signal, GRACE_MS, runProbe(check, host, signal));
    }
    catch (thrown) {
        const status = check.unproven?.crash ?? (check.severity === "advisory" ? "unknown" : "error");
        if (!signal.aborted)
            outcome = { status, detail: `check crashed: ${shortenToLine(getErrorMessage(thrown))}` };
    }
    finally {
        clear();
    }
    return outcome && !signal.aborted ? outcome : getInterruptedOutcome(check, signal, outcome);
}
/** The outcome of a check whose time ran out, or whose run was cancelled, given what it had found by then. */
export function getInterruptedOutcome(check, signal, outcome) {
    if (isCancelled(signal))
        return { ...CANCELLED_OUTCOME, tools: outcome?.tools };
    return outcome ?? { status: check.unproven?.timeout ?? "error", detail: getErrorMessage(signal.reason) };
}
/** Whoever wrote the check, a status that the verdict does not know must not reach it, since it would pass. */
async function runProbe(check, host, signal) {
    const outcome = await check.probe(host, signal);
    if (STATUSES.includes(outcome?.status) && typeof outcome.detail === "string")
        return outcome;
    throw new Error(`it must return a detail and a status, one of ${STATUSES.join(", ")}`);
}

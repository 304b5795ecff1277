import { setMaxListeners } from "node:events";
import { isTimeout } from "../errors.js";
import { formatDuration } from "../wording/units.js";
/** The limit of one attempt of a probe. */
export function startTimeout(host, parent, ms) {
    return startTimeLimit(host, parent, ms, `timed out after ${formatDuration(ms)}`);
}
/** The limit of a whole run. */
export function startDeadline(host, parent, ms) {
    return startTimeLimit(host, parent, ms, `timed out at the deadline of ${formatDuration(ms)}`);
}
/** A signal that aborts with its parent, or after `ms` with a `TimeoutError` that says `message`. */
export function startTimeLimit(host, parent, ms, message) {
    const controller = new AbortController();
    const clock = new AbortController();
    // Many checks listen at once, and Node would print a warning about it.
    setMaxListeners(0, controller.signal);
    const followParent = () => controller.abort(parent.reason);
    if (parent.aborted)
        followParent();
    parent.addEventListener("abort", followParent);
    host.sleep(ms, clock.signal).then(() => {
        if (!clock.signal.aborted)
            controller.abort(Object.assign(new Error(message), { name: "TimeoutError" }));
    });
    return {
        signal: controller.signal,
        abort: () => controller.abort(new Error("it was abandoned")),
        clear() {
            parent.removeEventListener("abort", followParent);
            // Without a reason Node builds a DOMException, which is slow the first time.
            clock.abort("cleared");
        },
    };
}
/** Whether the signal was aborted by someone stopping the run, and not by a limit. */
export function isCancelled({ aborted, reason }) {
    return aborted && !isTimeout(reason);
}
/** The result of `work`, or undefined if there is none within `graceMs` of the signal's abort. */
export function awaitUnlessAbandoned(host, signal, graceMs, work) {
    return new Promise((resolve, reject) => {
        let graceClock;
        const abandon = () => {
            graceClock = new AbortController();
            host.sleep(graceMs, graceClock.signal).then(() => resolve(undefined));
        };
        if (signal.aborted)
            abandon();
        signal.addEventListener("abort", abandon);
        work.then(resolve, reject).finally(() => {
            signal.removeEventListener("abort", abandon);
            graceClock?.abort("settled");
        });
    });
}

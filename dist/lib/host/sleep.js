import { MAX_TIMER_MS } from "../wording/units.js";
/** Resolves after `ms`, or as soon as `signal` aborts. */
export function sleepUnlessAborted(ms, signal) {
    return new Promise((done) => {
        if (signal?.aborted)
            return done();
        const wake = () => {
            clearTimeout(timer);
            signal?.removeEventListener("abort", wake);
            done();
        };
        const timer = setTimeout(wake, Math.min(ms, MAX_TIMER_MS));
        signal?.addEventListener("abort", wake);
    });
}

import { setMaxListeners } from "node:events";
import { isTimeout } from "../errors.js";
import { formatDuration } from "../wording/units.js";
import type { Host } from "./types.js";

export interface TimeLimit {
  signal: AbortSignal;
  /** Ends it early. */
  abort(): void;
  /** Stops the clock. */
  clear(): void;
}

/** The limit of one attempt of a probe. */
export function startTimeout(host: Pick<Host, "sleep">, parent: AbortSignal, ms: number): TimeLimit {
  return startTimeLimit(host, parent, ms, `timed out after ${formatDuration(ms)}`);
}

/** The limit of a whole run. */
export function startDeadline(host: Pick<Host, "sleep">, parent: AbortSignal, ms: number): TimeLimit {
  return startTimeLimit(host, parent, ms, `timed out at the deadline of ${formatDuration(ms)}`);
}

/** A signal that aborts with its parent, or after `ms` with a `TimeoutError` that says `message`. */
export function startTimeLimit(host: Pick<Host, "sleep">, parent: AbortSignal, ms: number, message: string): TimeLimit {
  const controller = new AbortController();
  const clock = new AbortController();
  // Many checks listen at once, and Node would print a warning about it.
  setMaxListeners(0, controller.signal);
  const followParent = () => controller.abort(parent.reason);
  if (parent.aborted) followParent();
  parent.addEventListener("abort", followParent);
  host.sleep(ms, clock.signal).then(() => {
    if (!clock.signal.aborted) controller.abort(Object.assign(new Error(message), { name: "TimeoutError" }));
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
export function isCancelled({ aborted, reason }: AbortSignal): boolean {
  return aborted && !isTimeout(reason);
}

/** The result of `work`, or undefined if there is none within `graceMs` of the signal's abort. */
export function awaitUnlessAbandoned<T>(
  host: Pick<Host, "sleep">,
  signal: AbortSignal,
  graceMs: number,
  work: Promise<T>,
): Promise<T | undefined> {
  return new Promise((resolve, reject) => {
    let graceClock: AbortController | undefined;
    const abandon = () => {
      graceClock = new AbortController();
      host.sleep(graceMs, graceClock.signal).then(() => resolve(undefined));
    };
    if (signal.aborted) abandon();
    signal.addEventListener("abort", abandon);
    work.then(resolve, reject).finally(() => {
      signal.removeEventListener("abort", abandon);
      graceClock?.abort("settled");
    });
  });
}

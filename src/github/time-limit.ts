import { getErrorMessage } from "../errors.js";
import { formatDuration } from "../wording/units.js";

/** Rejects after `ms`, or when `parent` aborts, even if `work` ignores its signal, as the artifact client does. */
export async function runWithinLimit<T>(
  ms: number,
  parent: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const follow = () => controller.abort(parent.reason);
  const timer = setTimeout(() => controller.abort(new Error(`GitHub did not answer within ${formatDuration(ms)}`)), ms);
  parent.addEventListener("abort", follow);
  try {
    parent.throwIfAborted();
    return await new Promise<T>((resolve, reject) => {
      controller.signal.addEventListener("abort", () => reject(new Error(getErrorMessage(controller.signal.reason))));
      work(controller.signal).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    parent.removeEventListener("abort", follow);
  }
}

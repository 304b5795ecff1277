import { getErrorMessage } from "../errors.js";
import { formatDuration } from "../wording/units.js";

/** Rejects after `limitMs`, or when `parent` aborts, even if `work` ignores its signal, as the artifact client does. */
export async function runWithinLimit<T>(
  limitMs: number,
  parent: AbortSignal,
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const controller = new AbortController();
  const abortWithParent = () => controller.abort(parent.reason);
  const abortForTime = () => controller.abort(new Error(`GitHub did not answer within ${formatDuration(limitMs)}`));
  const timer = setTimeout(abortForTime, limitMs);
  parent.addEventListener("abort", abortWithParent);
  try {
    parent.throwIfAborted();
    return await new Promise<T>((resolve, reject) => {
      controller.signal.addEventListener("abort", () => reject(new Error(getErrorMessage(controller.signal.reason))));
      work(controller.signal).then(resolve, reject);
    });
  } finally {
    clearTimeout(timer);
    parent.removeEventListener("abort", abortWithParent);
  }
}

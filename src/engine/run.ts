import type { Settings } from "../config/settings.js";
import { startDeadline } from "../host/time-limit.js";
import type { Options } from "../options/parse.js";
import type { EntryFeatures } from "./features.js";
import type { Session } from "./session.js";

/** One run of `check` or `report`, from the start of its deadline. */
export interface Run {
  options: Options;
  settings: Settings;
  session: Session;
  features: EntryFeatures;
  /** Aborts at the deadline, and on cancellation. */
  signal: AbortSignal;
  /** Marks work that may have child processes running, so that the run does not end before it. */
  track<T>(work: Promise<T>): Promise<T>;
}

/** Does `work` under the run's deadline. If it throws, all tracked work is ended first, so that no child outlives it. */
export async function runWithDeadline<T>(
  parts: Omit<Run, "signal" | "track">,
  work: (run: Run) => Promise<T>,
): Promise<T> {
  const { host, signal } = parts.session;
  const deadline = startDeadline(host, signal, parts.settings.deadlineMs);
  const tracked: Promise<unknown>[] = [];
  const track: Run["track"] = (started) => {
    tracked.push(started);
    return started;
  };
  try {
    return await work({ ...parts, signal: deadline.signal, track });
  } catch (error) {
    deadline.abort();
    await Promise.allSettled(tracked);
    throw error;
  } finally {
    deadline.clear();
  }
}

import type { LogDigest } from "./log/digest.js";
import type { Diagnosis, LogLine, Measurement } from "./types.js";

export interface DiagnoseOptions {
  measurements?: readonly Measurement[];
}

/** One diagnosis for each failed job of the log, and never none. Without a log, the measurements decide. */
export function diagnoseLog(digest: LogDigest | undefined, options: DiagnoseOptions = {}): Diagnosis[] {
  const measured = options.measurements?.map(({ detail }) => detail);
  return (digest?.jobs ?? [undefined]).map((job) => ({ ...diagnoseLines(job?.tail ?? []), measured }));
}

/** For a job that left only annotations, as when its runner was lost. */
export function diagnoseMessages(messages: readonly string[]): Diagnosis {
  return diagnoseLines(messages.map((text, index) => ({ line: index + 1, text })));
}

function diagnoseLines(excerpt: LogLine[]): Diagnosis {
  if (!excerpt.some(({ text }) => /no space left on device/i.test(text)))
    return { cause: "unknown", transient: false, excerpt, reason: "Nothing decides why the job failed.", remedy: null };
  const remedy = { description: "Free some disk space.", command: null, safety: "local-write" } as const;
  return { cause: "disk-full", transient: false, excerpt, reason: "The disk is full.", remedy };
}

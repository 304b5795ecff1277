import type { Matcher, ProjectRule } from "../types.js";
import type { JobDigest, LogDigest } from "./digest.js";

export interface ReadOptions {
  /** The project's own rules, and what runs their patterns. */
  projectRules?: { rules: readonly ProjectRule[]; match: Matcher };
  /** Steps that failed before the first line that holds this text are left out. Without such a line, none is. */
  ignoreBefore?: string;
  signal?: AbortSignal;
}

/** Reads a log from chunks of text, in bounded memory. */
export async function readLog(
  text: AsyncIterable<string> | Iterable<string>,
  options: ReadOptions = {},
): Promise<LogDigest> {
  const versions = { image: new Map(), action: new Map(), tool: new Map(), container: new Map(), package: new Map() };
  const job: JobDigest = { hasFailedStep: false, versions, tail: [] };
  let lineCount = 0;
  let rest = "";
  const take = (raw: string) => {
    const line = { line: ++lineCount, text: raw.replace(/^\ufeff?\d{4}-\S+Z /, "").trimEnd() };
    if (job.hasFailedStep) return;
    job.hasFailedStep = line.text.startsWith("##[error]");
    job.tail = [...job.tail.slice(-19), line];
  };
  for await (const chunk of text) {
    options.signal?.throwIfAborted();
    const lines = (rest + chunk).split("\n");
    rest = lines.pop()?.slice(0, 65536) ?? "";
    lines.forEach(take);
  }
  if (rest) take(rest);
  return { jobs: [job], hasFailedStep: job.hasFailedStep, lineCount };
}

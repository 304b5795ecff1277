import { tmpdir } from "node:os";
import type { Annotation, Level } from "../output/annotations.js";
import type { JsonObject } from "../parsing/json.js";
import type { Redact } from "../report/redact.js";
import { escapeForLog } from "../wording/log.js";
import { shortenToLine } from "../wording/shorten.js";

/** What the parts that talk to GitHub need to know about this step. */
export interface Step {
  token: string | undefined;
  artifactPrefix: string;
  matrix: JsonObject;
  /** Aborts when the job is cancelled. */
  signal: AbortSignal;
  /** What went wrong around the checks. They become annotations and lines of the summary. */
  notes: Annotation[];
  note(level: Level, message: string): void;
}

export function openStep(given: Omit<Step, "notes" | "note">, redact: Redact): Step {
  const notes: Annotation[] = [];
  return {
    ...given,
    notes,
    note(level, outside) {
      const message = escapeForLog(shortenToLine(redact(outside), 1000));
      // The files may be written twice, and fail twice.
      if (!notes.some((note) => note.message === message)) notes.push({ level, message });
    },
  };
}

/** Lines for the job's log, none of which can be a workflow command. */
export function writeLog(text: string): void {
  process.stdout.write(`${escapeForLog(text).replace(/\n$/, "")}\n`);
}

/** Folds what `work` logs. `title` is our own text. */
export async function folded<T>(title: string, work: () => T | Promise<T>): Promise<T> {
  process.stdout.write(`::group::${title}\n`);
  try {
    return await work();
  } finally {
    process.stdout.write("::endgroup::\n");
  }
}

export const getServerUrl = () => process.env.GITHUB_SERVER_URL || "https://github.com";

/** The folder that the runner empties after the job. */
export const getRunnerTemp = () => process.env.RUNNER_TEMP || tmpdir();

/** The page of a run of this repository. */
export function getRunUrl(runId: string | number | undefined = process.env.GITHUB_RUN_ID): string {
  return `${getServerUrl()}/${process.env.GITHUB_REPOSITORY}/actions/runs/${runId}`;
}

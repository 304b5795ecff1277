import type { SyntaxNode } from "unbash";
import type { Install } from "../installs/install.js";
import type { CallSite } from "../job-record.js";
import { getRepositoryPath, type JobState } from "../job-state.js";
import type { Location } from "../types.js";

/** What is known of one step's shell at a point in its script. */
export interface Shell {
  job: JobState;
  /** A variable that is absent has an unknown value. */
  variables: Map<string, string>;
  functions: Map<string, SyntaxNode>;
  folder: string;
  pushedFolders: readonly string[];
  stopsOnError: boolean;
  /** Why the rest of the script may not run, or not matter: the step's `if`, or an early exit. */
  condition?: string;
  /** How many functions and `bash -c` scripts enclose this point. */
  depth: number;
  /** What the script that is piped into this command installs, where it is a well-known installer. */
  pipedInstall?: Install;
  locate(offset: number, word: string): Location;
}

/** A command after its words were expanded. */
export interface Call {
  words: string[];
  /** Where it starts in the script. */
  offset: number;
  /** Why this command may not run, or may fail without harm. */
  guard?: string;
  isAsRoot?: boolean;
}

export function recordInstall(install: Install, by: string, shell: Shell, offset: number): void {
  shell.job.record.addInstall(install, { by, ...shell.locate(offset, by) });
}

export function getCallSite(shell: Shell, call: Call, folder = shell.folder): CallSite {
  const place = shell.locate(call.offset, call.words[0] ?? "");
  return { ...place, folder: getRepositoryPath(shell.job, folder), condition: shell.condition ?? call.guard };
}

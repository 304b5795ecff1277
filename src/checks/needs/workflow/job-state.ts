import { posix } from "node:path";
import type { Host, Platform } from "../../../host/types.js";
import type { LocalAction, Step, Templates } from "./definitions.js";
import type { JobRecord } from "./job-record.js";
import { isKnown, UNKNOWN } from "./unknown.js";

/** Folders are followed as POSIX paths under this stand-in, whatever the platform and wherever the checkout is. */
export const WORKSPACE = "/github/workspace";

/** What lasts from one step of a job to the next. */
export interface JobState {
  host: Host;
  root: string;
  /** The repository's root as a path under `WORKSPACE`. */
  checkout: string;
  /** Absent where a job is read from outside and may run on several. */
  platform: Platform | undefined;
  isInContainer: boolean;
  /** The workflow's and the job's variables, as later steps have changed them. */
  env: Templates;
  record: JobRecord;
  /** The job's step that holds the running action, until that action is reached. */
  pendingOwnStep: Step | undefined;
  /** The repository's scripts that have been read, by their path. One that could not be read has no text. */
  scripts: ReadonlyMap<string, string | undefined>;
  /** The scripts that the steps run and that are not among those. */
  wantedScripts: Set<string>;
  /** The local actions that have been read, by their folder. */
  actions: Map<string, LocalAction | undefined>;
  /** How much has been followed, in characters. */
  work: number;
}

const MAX_WORK = 2_000_000;
/** What a step, a command or a subshell counts for besides its text. */
const BASE_WORK = 400;
const MAX_PATH_LENGTH = 1024;

/** Functions and composite actions that call each other can multiply without end. */
export function countWork(job: JobState, characters: number, baseWork = BASE_WORK): void {
  job.work += baseWork + characters;
  if (job.work > MAX_WORK) throw new Error("the job has too many steps and commands to follow");
}

export function resolveFolder(from: string, path: string): string {
  const forward = path.replaceAll("\\", "/");
  if (!isKnown(forward) || /^(~|-$|\w:)|[*?]/.test(forward)) return UNKNOWN;
  if (from.length + forward.length > MAX_PATH_LENGTH) return UNKNOWN;
  if (!isKnown(from) && !forward.startsWith("/")) return UNKNOWN;
  return posix.resolve(from, forward);
}

/** The path from the repository's root, unless it is unknown or outside. */
export function getRepositoryPath(job: JobState, path: string): string | undefined {
  if (!isKnown(path)) return undefined;
  const relative = posix.relative(job.checkout, path);
  return relative.split("/")[0] === ".." ? undefined : relative || ".";
}

import type { Change, LogLine } from "../types.js";

/** All that is kept of a log, however long it was. */
export interface LogDigest {
  /** At least one. A stream from `gh run view --log` may hold several. */
  jobs: JobDigest[];
  /** The CI system marked a step as failed. Plain output never has such a mark. */
  hasFailedStep: boolean;
  lineCount: number;
}

export interface JobDigest {
  name?: string;
  /** The commit that was checked out. */
  commit?: string;
  hasFailedStep: boolean;
  /** The versions that the log names, by kind and then by name. */
  versions: Record<Change["kind"], Map<string, string>>;
  tail: LogLine[];
}

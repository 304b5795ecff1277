import type { Cause } from "../report/causes.js";
import type { Remedy } from "../report/schema.js";

/** A line of a log, by its number there, without colour or timestamp. */
export interface LogLine {
  line: number;
  text: string;
}

/** Why one job failed. Its texts come from the log and are not yet redacted. */
export interface Diagnosis {
  job?: string;
  step?: string;
  cause: Cause;
  /** The tool, library, host or path at fault. */
  subject?: string;
  /** Running the job again may well pass. */
  transient: boolean;
  /** The deciding lines: at most 20, in the log's order. */
  excerpt: LogLine[];
  /** One plain sentence, for the headline. */
  reason: string;
  /** Null for `code` and `unknown`. After a blank line, its description may hold YAML to paste. */
  remedy: Remedy | null;
  /** What the machine showed, where it was measured. */
  measured?: string[];
}

/** A fact that the post step measured. `detail` is one sentence, which the diagnosis lists under `measured`. */
export type Measurement = { detail: string } & (
  | { kind: "disk-full"; path: string }
  | { kind: "disk-was-full"; path: string }
  | { kind: "no-inodes"; path: string }
  | { kind: "oom-kill" }
  | { kind: "memory-full" }
  | { kind: "service-down"; name: string; port?: number }
  | { kind: "tool-missing"; name: string }
  | { kind: "tool-broken"; name: string }
);

/** An entry of the config key `causes`. */
export interface ProjectRule {
  matches: RegExp;
  cause: Cause;
  remedy?: Remedy | null;
  transient?: boolean;
}

/** Runs a pattern that may never finish. The Host's `match` is one. */
export type Matcher = (pattern: RegExp, text: string, signal: AbortSignal) => Promise<{ index: number } | undefined>;

export interface Change {
  kind: "image" | "action" | "tool" | "container" | "package";
  name: string;
  from?: string;
  to?: string;
}

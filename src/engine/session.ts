import { findRepositoryRoot } from "../config/find.js";
import type { Host } from "../host/types.js";
import { createRedactor, type Redact } from "../report/redact.js";
import { findSecrets } from "../report/secrets.js";

/** What every command is given, whichever door it was called through. */
export interface Session {
  host: Host;
  /** The repository's root, or the working directory outside one. */
  root: string;
  /** Aborts when the run is cancelled. */
  signal: AbortSignal;
  redact: Redact;
  /** What is being waited for: the ids of checks, and the reports that are being read. */
  pending: Set<string>;
  /** Something that the user should know, and that is no finding. */
  notice(message: string): void;
}

export interface Opening extends Pick<Session, "host" | "signal" | "notice" | "redact"> {
  /** Where the process started, before `working-directory`. */
  start: string;
}

export function openSession({ start, ...rest }: Opening): Session {
  return { ...rest, root: findRepositoryRoot(rest.host, start), pending: new Set() };
}

/** Hides the machine's secrets and `others`. It is built on first use, when the probes have been started. */
export function createSessionRedactor(host: Pick<Host, "env" | "stat">, others: readonly string[] = []): Redact {
  let redact: Redact | undefined;
  return (text) => {
    redact ??= createRedactor([...findSecrets(host.env, (path) => host.stat(path) !== undefined), ...others]);
    return redact(text);
  };
}

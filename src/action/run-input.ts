import { exec } from "@actions/exec";
import { getErrorMessage } from "../errors.js";
import { decodeText } from "../host/decode.js";
import type { Redact } from "../report/redact.js";
import { errorLog } from "./error-log.js";

/** How long the relay has to pass on the last output of a command that was stopped. */
const GRACE_MS = 1500;

/** @actions/exec can neither stop a command nor tell its process id, so it runs a relay that does: see host/relay.ts. */
export interface Relay {
  /** The relay's arguments to Node. */
  args: string[];
  cwd: string;
  env: Record<string, string>;
  /** Ends the command's whole process tree. */
  stop(pid: number): void;
}

/** Runs the `run` input. Its standard output is kept, and its standard error goes to the log as text. */
export function runThrough(relay: Relay, redact: Redact, maxBytes: number, signal: AbortSignal) {
  const errors = errorLog(redact);
  const output: Buffer[] = [];
  let size = 0;
  let pid: number | undefined;
  let ending: string | undefined;

  return new Promise<{ stdout: string; ending: string; overflowed: boolean }>((resolve) => {
    let timer: NodeJS.Timeout | undefined;
    const finish = () => {
      clearTimeout(timer);
      signal.removeEventListener("abort", stop);
      errors.end();
      const overflowed = size > maxBytes;
      resolve({
        stdout: overflowed ? "" : decodeText(Buffer.concat(output)),
        ending: ending ?? "was stopped",
        overflowed,
      });
    };
    const stop = () => {
      // Until the command has started there is nothing to stop, and leaving then would leave it running.
      if (pid === undefined || timer) return;
      relay.stop(pid);
      timer = setTimeout(finish, GRACE_MS);
    };
    const stdline = (line: string) => {
      // A module that NODE_OPTIONS preloads into the relay may print lines of its own.
      const [, kind, rest = ""] = /^([poex]) (.*)/.exec(line) ?? [];
      if (kind === "p") pid = Number(rest);
      if (kind === "x") ending = rest;
      if (kind === "e") errors.add(Buffer.from(rest, "base64"));
      if (kind === "o" && size <= maxBytes) {
        const bytes = Buffer.from(rest, "base64");
        output.push(bytes);
        size += bytes.length;
      }
      if (signal.aborted || size > maxBytes) stop();
    };
    signal.addEventListener("abort", stop);
    const { args, cwd, env } = relay;
    exec(`"${process.execPath}"`, args, {
      cwd,
      env,
      silent: true,
      ignoreReturnCode: true,
      input: Buffer.alloc(0),
      delay: 500,
      listeners: { stdline },
    })
      .catch((error) => {
        ending = `could not be started: ${getErrorMessage(error)}`;
      })
      .then(finish);
  });
}

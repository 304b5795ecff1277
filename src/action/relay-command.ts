import { constants } from "node:os";
import { createNodeHost } from "../host/node.js";
import { listenForCancellation } from "../host/self.js";
import type { ExecResult } from "../host/types.js";
import { MIB } from "../wording/units.js";

export const MAX_ERROR_LOG_BYTES = MIB;
const EXIT_NOT_STARTED = 126;

/**
 * Runs a shell command and passes on its output and its exit code. The command's whole process tree is ended at the
 * deadline, when it has printed too much, and when this process's input closes, which means that the action has gone.
 */
export async function relayCommand([command = "", maxBytes, deadlineMs]: readonly string[]): Promise<number> {
  const stop = new AbortController();
  listenForCancellation().addEventListener("abort", () => stop.abort());
  process.stdin.on("close", () => stop.abort()).resume();

  // One piece beyond the limit is passed on, so that the action can tell that there was more.
  const bytesLeft = { stdout: Number(maxBytes), stderr: MAX_ERROR_LOG_BYTES };
  const result = await createNodeHost(process.cwd()).shell(command, {
    signal: stop.signal,
    timeoutMs: Number(deadlineMs),
    onOutput(stream, bytes) {
      if (bytesLeft[stream] >= 0) process[stream].write(bytes);
      bytesLeft[stream] -= bytes.length;
      if (bytesLeft.stdout < 0) stop.abort();
    },
  });
  if (result.end === "not-started") process.stderr.write(`The command ${result.ending}\n`);
  return toExitCode(result);
}

function toExitCode({ end, exitCode, signalName }: ExecResult): number {
  if (end === "not-started") return EXIT_NOT_STARTED;
  return exitCode ?? 128 + constants.signals[(signalName ?? "SIGKILL") as NodeJS.Signals];
}

import { StringDecoder } from "node:string_decoder";
import type { Redact } from "../report/redact.js";
import { MAX_ERROR_LOG_BYTES } from "./relay-command.js";
import { writeLog } from "./runner.js";

/** Text is held back up to this length, while waiting for the end of its line or of a private key. */
const MAX_PENDING_LENGTH = 65_536;

/** Logs a command's standard error in whole lines, since a secret or a workflow command may arrive in two pieces. */
export function createErrorLog(redact: Redact) {
  const decoder = new StringDecoder("utf8");
  let pending = "";
  let receivedBytes = 0;
  let hasEnded = false;
  const flush = (length: number) => {
    if (length > 0) writeLog(redact(pending.slice(0, length)));
    pending = pending.slice(length);
  };
  return {
    add(bytes: Buffer) {
      if (hasEnded) return;
      receivedBytes += bytes.length;
      pending += decoder.write(bytes);
      flush(measureLoggable(pending));
      if (receivedBytes <= MAX_ERROR_LOG_BYTES) return;
      hasEnded = true;
      writeLog("(The command's standard error was cut at 1 MiB.)");
    },
    end() {
      if (!hasEnded) flush(pending.length);
      hasEnded = true;
    },
  };
}

/** How much of the pending text can be logged now. */
function measureLoggable(pending: string): number {
  const wholeLinesLength = pending.lastIndexOf("\n") + 1;
  if (pending.length > MAX_PENDING_LENGTH) return wholeLinesLength || pending.length;
  const isInsideKey = pending.lastIndexOf("-----BEGIN ") > pending.lastIndexOf("-----END ");
  return isInsideKey ? 0 : wholeLinesLength;
}

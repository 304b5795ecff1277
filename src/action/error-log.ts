import { StringDecoder } from "node:string_decoder";
import { writeLog } from "../github/step.js";
import type { Redact } from "../report/redact.js";
import { MIB } from "../wording/units.js";

/** Text is held back up to this length, for the end of its line or of a private key. */
const LONGEST_HELD = 65_536;

/** Logs a command's standard error in whole lines, since a secret or a workflow command may arrive in two pieces. */
export function errorLog(redact: Redact) {
  const decoder = new StringDecoder("utf8");
  let held = "";
  let size = 0;
  const flush = (length: number) => {
    if (length > 0) writeLog(redact(held.slice(0, length)));
    held = held.slice(length);
  };
  return {
    add(bytes: Buffer) {
      if (size > MIB) return;
      size += bytes.length;
      held += decoder.write(bytes);
      flush(readyLength(held));
      if (size <= MIB) return;
      held = "";
      writeLog("(The command's standard error was cut at 1 MiB.)");
    },
    end: () => flush(held.length),
  };
}

/** How much of `held` can be logged now. */
function readyLength(held: string): number {
  const wholeLines = held.lastIndexOf("\n") + 1;
  if (held.length > LONGEST_HELD) return wholeLines || held.length;
  const insideKey = held.lastIndexOf("-----BEGIN ") > held.lastIndexOf("-----END ");
  return insideKey ? 0 : wholeLines;
}

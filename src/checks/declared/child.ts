import { getErrorMessage } from "../../errors.js";
import type { ExecOptions, ExecResult, Host } from "../../host/types.js";
import { formatCommand } from "../../wording/phrases.js";
import { ELLIPSIS, keepEnd, stripControlCodes, toOneLine } from "../../wording/shorten.js";

/** Text for the shell, or a program and its arguments. */
export type Command = string | readonly string[];

const MOST_LINES = 20;
const LINE_LENGTH = 300;
/** What runtimes and package managers print after the line that names the problem. */
const TRAILER = /^\s+at |^Node\.js v\d|A complete log of this run|^info Visit https:|^[^\p{L}\p{N}]*$/u;
/** A line that opens an error message. Node follows it with the error's members, and Rust with a hint. */
const HEADLINE = /^(?:[\w.]*(?:Error|Exception)|error|fatal|ERROR|FATAL)(?: ?\[\w+\])?: /;

export function commandText(command: Command): string {
  return typeof command === "string" ? command.trim() : formatCommand(command);
}

/** Runs a declared command, keeping the end of its output. Its `ending` gives the reason of an abort. */
export async function runDeclared(host: Host, command: Command, options: ExecOptions): Promise<ExecResult> {
  const keepingEnd: ExecOptions = { ...options, keep: "end" };
  const result = await (typeof command === "string"
    ? host.shell(script(host, command), keepingEnd)
    : host.exec(command, keepingEnd));
  if (result.end !== "cancelled") return result;
  return { ...result, ending: `was stopped: ${getErrorMessage(options.signal?.reason)}` };
}

/** The last lines of a program's output, and `gist`: the one most likely to say what went wrong, to end a message with. */
export function endOf(output: string): { lines: string[]; gist: string } {
  const all = stripControlCodes(output)
    .split("\n")
    .filter((line) => line.trim() !== "");
  const last = all.slice(-MOST_LINES).map((line) => keepEnd(line.trimEnd(), LINE_LENGTH));
  const telling = last.findLast((line) => HEADLINE.test(line)) ?? last.findLast((line) => !TRAILER.test(line));
  return {
    lines: all.length > last.length ? [ELLIPSIS, ...last] : last,
    gist: telling === undefined ? "" : `: ${toOneLine(telling)}`,
  };
}

/** Several lines stop at the first that fails, as in a `run:` step. Left alone, the shell reports only the last. */
function script(host: Host, command: string): string {
  const lines = command.split("\n").filter((line) => line.trim() !== "");
  if (host.platform === "windows") return lines.join("&& ");
  return lines.length > 1 ? `set -e; ${command}` : command;
}

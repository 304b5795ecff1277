import type { ExecResult } from "../../host/types.js";
import { createRemedy } from "../../report/remedies.js";
import { shortenToLine } from "../../wording/shorten.js";
import { commandText, endOf, runDeclared } from "./child.js";
import { commandField } from "./fields.js";
import { defineKind } from "./kind.js";

/** How sh and cmd.exe say that they could not run a program. */
const NOT_RUN = [126, 127, 9009];

export const commandKind = defineKind(
  "command",
  {
    command: commandField.describe("A command that must exit 0. Text runs through the shell; a list runs without one."),
  },
  (entry, { base }) => {
    const typed = commandText(entry.command);
    const title = shortenToLine(typed, 80);
    return {
      title,
      wanted: "exit code 0",
      async probe(host, signal) {
        const result = await runDeclared(host, entry.command, { cwd: base, signal });
        const { exitCode, truncated } = result;
        const ended = `"${title}" ${result.ending}${truncated ? " (its output was cut to the last 1 MiB)" : ""}`;
        const facts = { evidence: { exitCode, ...(truncated && { truncated }) }, reproduce: [typed] };
        if (exitCode === 0) return { status: "ok", detail: ended, ...facts };
        const { lines, gist } = endOf(result.output);
        return {
          status: "error",
          detail: ended + gist,
          findings: lines,
          remedy: createRemedy("local-write", adviceFor(result)),
          ...facts,
        };
      },
    };
  },
);

function adviceFor({ end, exitCode }: ExecResult): string {
  if (end === "timed-out") return "Find what the command waits for, or give this check a longer timeout";
  if (end === "not-started" || NOT_RUN.includes(exitCode ?? 0))
    return "Install the program before this step, or correct its name, path or permissions";
  return "Run the command yourself, and fix what it reports";
}

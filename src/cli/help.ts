import { alignColumns } from "../output/columns.js";
import { COMMANDS, FLAGS } from "./flags.js";

export function renderHelp(): string {
  const indented = (rows: string[][]) => alignColumns(rows).map((line) => `  ${line}`);
  const flags = FLAGS.map(({ name, short, value, help }) => [
    [short && `-${short},`, `--${name}`, value].filter(Boolean).join(" "),
    help,
  ]);
  return [
    "ci-doctor tells a job whether its machine is fit for the work, what is wrong, and how to fix it.",
    "",
    "Usage:",
    ...indented(Object.values(COMMANDS).map(([usage, help]) => [`ci-doctor ${usage}`, help])),
    "",
    "Flags (a list takes commas, or the flag again):",
    ...indented(flags),
    "",
    "Exit codes: 0 passed, 1 failed, 2 bad arguments, config or report, 130 cancelled.",
    "",
  ].join("\n");
}

import { COMMANDS } from "../options/commands.js";
import { alignColumns } from "../output/columns.js";
import { type Flag, listFlags } from "./flags.js";

export function renderHelp(): string {
  const commandRows = Object.values(COMMANDS).map(({ usage, help }) => [`ci-doctor ${usage}`, help]);
  const flagRows = listFlags().map((flag) => [spellFlag(flag), flag.help]);
  return [
    "ci-doctor says whether a machine is fit for a job and, when the job fails, why and how to fix it.",
    "",
    "Usage:",
    ...indentRows(commandRows),
    "",
    "Flags (a list takes commas, or the flag again):",
    ...indentRows(flagRows),
    "",
    "Exit codes: 0 passed, 1 failed, 2 bad arguments, config, report or log, 130 cancelled.",
    "",
  ].join("\n");
}

function spellFlag({ name, short, placeholder }: Flag): string {
  return [short && `-${short},`, `--${name}`, placeholder].filter(Boolean).join(" ");
}

function indentRows(rows: string[][]): string[] {
  return alignColumns(rows).map((line) => `  ${line}`);
}

import { parseArgs } from "node:util";
import { DoctorError } from "../errors.js";
import type { Mode } from "../options/modes.js";
import type { Source } from "../options/parse.js";
import { shortenToLine } from "../wording/shorten.js";
import { suggestNearest } from "../wording/suggest.js";
import { COMMANDS, FLAGS } from "./flags.js";

export interface CommandLine extends Source {
  mode: Mode;
  /** The first thing that is wrong with it. It is not thrown, since `--json` may follow and says how to report it. */
  mistake?: DoctorError;
}

export function readCommandLine(args: string[]): CommandLine {
  const values = new Map<string, string>();
  const typedAs = new Map<string, string>();
  const positionals: string[] = [];
  let mistake: string | undefined;
  const set = (option: string, value: string, list?: boolean) =>
    values.set(option, list && values.has(option) ? `${values.get(option)}\n${value}` : value);

  for (const token of tokensOf(args)) {
    if (token.kind === "positional") positionals.push(token.value);
    if (token.kind !== "option") continue;
    const { rawName, value, inlineValue } = token;
    const flag = FLAGS.find(({ name }) => name === token.name);
    if (!flag) {
      mistake ??= notAFlag(rawName);
    } else if (flag.value && (value === undefined || (!inlineValue && /^--[a-z]/.test(value)))) {
      mistake ??= `${rawName} needs a value: ${rawName} ${flag.value}.`;
      // The flag that was taken for its value may say how to report this.
      if (value === "--json") set("json", "true");
    } else {
      const { option = flag.name, list } = flag;
      set(option, value ?? "true", list);
      typedAs.set(option, rawName);
    }
  }

  const [word = "check", ...files] = positionals;
  if (word === "help") set("help", "true");
  else mistake ??= commandMistake(word, files);
  // In a list, these would start a comment or a bullet.
  for (const file of files) set("reports", /^(#|- )/.test(file) ? `./${file}` : file, true);

  const mode = isMode(word) ? word : "check";
  return {
    mode,
    mistake: mistake === undefined ? undefined : new DoctorError("E_USAGE", mistake),
    get: (option) => values.get(option),
    nameOf: (option) => typedAs.get(option) ?? usualName(option, mode),
  };
}

function tokensOf(args: string[]) {
  const options = Object.fromEntries(
    FLAGS.map(({ name, short, value }) => [
      name,
      { type: value ? "string" : "boolean", ...(short && { short }) } as const,
    ]),
  );
  return parseArgs({ args, options, strict: false, allowPositionals: true, tokens: true }).tokens;
}

const isMode = (word: string): word is Mode => Object.hasOwn(COMMANDS, word);

function notAFlag(typed: string): string {
  const flags = FLAGS.map(({ name }) => `--${name}`);
  return `${shortenToLine(typed, 60)} is not a flag.${suggestNearest(typed, flags)} --help lists them.`;
}

function commandMistake(word: string, files: readonly string[]): string | undefined {
  const advice = "A flag's list of words goes in quotes, as in --require 'node git'.";
  if (!isMode(word))
    return `"${shortenToLine(word, 60)}" is not a command.${suggestNearest(word, Object.keys(COMMANDS))} ${advice}`;
  const [usage] = COMMANDS[word];
  const takesFiles = usage.includes(" ");
  if (takesFiles || files.length === 0) return undefined;
  return `${word} takes no arguments, and "${shortenToLine(files.join(" "), 60)}" follows it. ${advice}`;
}

/** Outside `check`, the reports are the command's arguments and have no flag to be named by. */
function usualName(option: string, mode: Mode): string {
  if (option === "reports" && mode !== "check") return mode;
  return `--${FLAGS.find((flag) => flag.option === option)?.name ?? option}`;
}

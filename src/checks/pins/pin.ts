import type { Host } from "../../host/types.js";
import { parseRange, type RangeOptions } from "../../tools/range.js";
import { shortenToLine } from "../../wording/shorten.js";

/** One way to meet a pin. With neither member it cannot be compared: a git ref, a path, a private alias. */
export interface Choice {
  accepts?(version: string): boolean;
  /** What the version command must print, where the pin names a product or a channel. */
  prints?: RegExp;
}

/** A function where finding the line takes a parser that a passing run need not load. */
export type Line = number | undefined | (() => Promise<number | undefined>);

export interface Pin {
  /** The tool, as the file calls it. It is only ever looked up in the table of known tools. */
  name: string;
  /** What is asked for, to show. */
  text: string;
  /** Any one of them will do. */
  choices: Choice[];
  line: Line;
}

/** A file, or with `name` its entry for one tool, that cannot be understood. */
export interface Fault {
  name?: string;
  fault: string;
  line?: Line;
}

export type Entry = Pin | Fault;
export type Reader = (text: string, place: { host: Host; folder: string }) => Entry[] | Promise<Entry[]>;

export const ANY: Choice = { accepts: () => true };
export const OPAQUE: Choice = {};

export function rangeChoice(text: string, options?: RangeOptions): Choice | undefined {
  const range = parseRange(text, options);
  return range && { accepts: range.accepts };
}

/** A pin with a single choice, or a fault if the text gave none. */
export function entry(name: string, text: string, choice: Choice | undefined, line: Line): Entry {
  return choice ? { name, text, choices: [choice], line } : notAVersion(name, text, line);
}

export function notAVersion(name: string, value: unknown, line: Line): Fault {
  const tool = shortenToLine(name, 60);
  const fault =
    typeof value === "string"
      ? `"${shortenToLine(value, 60)}" is not a version of ${tool}`
      : `the version of ${tool} must be text in quotes`;
  return { name, fault, line };
}

/** The lines that hold something besides a comment, trimmed and numbered from 1. */
export function contentLines(text: string, comment = "#"): { text: string; line: number }[] {
  return text
    .split("\n")
    .map((whole, index) => ({ text: (whole.split(comment, 1)[0] ?? "").trim(), line: index + 1 }))
    .filter((line) => line.text !== "");
}

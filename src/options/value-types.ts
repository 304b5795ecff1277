// An option's value always arrives as text, whether from an input, a flag or the library. These types read that text.
import { shortenToLine } from "../wording/shorten.js";
import { DURATION_HINT, parseDuration } from "../wording/units.js";

export interface ValueType<Value, Kind extends ValueKind = ValueKind> {
  /** Decides how the value is written as a flag, in the library and in the config file. */
  kind: Kind;
  /** The words that it allows, if they are a fixed set. */
  choices?: readonly string[];
  read(text: string, option: OptionUse): Value;
}

export type ValueKind = "switch" | "text" | "duration" | "choice" | "list" | "ids";

export interface OptionUse {
  /** What the user calls the option, such as `--require`. */
  name: string;
  /** Throws the usage error for this option. */
  reject(problem: string): never;
}

/** An id or a glob, with where it was written, since only the plan can tell that it is a typo. */
export interface Selector {
  pattern: string;
  where: string;
  origin: "option" | "config";
}

export const plainText: ValueType<string, "text"> = { kind: "text", read: (text) => text.trim() };
export const onOrOff = defineValueType("switch", parseSwitch, "true or false");
export const duration = defineValueType("duration", parseDuration, DURATION_HINT);
export const lineList: ValueType<string[], "list"> = { kind: "list", read: splitLines };

export const selectorList: ValueType<Selector[] | undefined, "ids"> = {
  kind: "ids",
  read: (text, { name }) => splitWords(text)?.map((pattern) => ({ pattern, where: name, origin: "option" })),
};

/** A type whose `parse` gives undefined for bad text. `expected` completes the message `"x" is not …`. */
export function defineValueType<Value, Kind extends ValueKind>(
  kind: Kind,
  parse: (text: string) => Value | undefined,
  expected: string,
): ValueType<Value, Kind> {
  return {
    kind,
    read: (text, { reject }) => parse(text.trim()) ?? reject(`"${shortenToLine(text, 80)}" is not ${expected}`),
  };
}

export function defineChoiceType<const Choice extends string>(choices: readonly Choice[]): ValueType<Choice, "choice"> {
  const findChoice = (text: string) => choices.find((choice) => choice === text.toLowerCase());
  return { ...defineValueType("choice", findChoice, `one of ${choices.join(", ")}`), choices };
}

export function defineChoiceListType<const Choice extends string>(
  choices: readonly Choice[],
): ValueType<Choice[] | undefined, "list"> {
  return {
    kind: "list",
    choices,
    read(text, option) {
      const chosen = splitWords(text)?.map((word) => defineChoiceType(choices).read(word, option));
      return chosen && [...new Set(chosen)];
    },
  };
}

export function parseSwitch(text: string): boolean | undefined {
  if (/^(true|yes|on)$/i.test(text)) return true;
  if (/^(false|no|off)$/i.test(text)) return false;
  return undefined;
}

export function parseCount(text: string): number | undefined {
  return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined;
}

/** People write a list in a workflow as they would in YAML, with bullets and comments. */
function splitLines(text: string): string[] {
  return text
    .split(/[\r\n]+/)
    .map((line) => line.trim().replace(/^- +/, ""))
    .filter((line) => line !== "" && !line.startsWith("#"));
}

/** Undefined for a list that holds only comments, which is the same as none being given. */
export function splitWords(text: string): string[] | undefined {
  const words = splitLines(text)
    .flatMap((line) => line.replace(/\s#.*/s, "").split(/[\s,"'[\]]+/))
    .filter(Boolean);
  return words.length > 0 ? words : undefined;
}

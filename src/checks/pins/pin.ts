import type { Host } from "../../host/types.js";
import type { LazyLine } from "../../parsing/json-document.js";
import type { Remedy } from "../../report/schema.js";
import type { VersionFile } from "../../tools/install/request.js";
import { parseRange, type RangeOptions } from "../../tools/range.js";
import { shortenToLine } from "../../wording/shorten.js";

/** One way to meet a pin. With neither member it cannot be compared: a git ref, a path, a private alias. */
export interface Choice {
  accepts?(version: string): boolean;
  /** What the version command must print, where the pin names a product or a channel. */
  prints?: RegExp;
}

export type Line = number | undefined | LazyLine;

/** What a file asks of one tool's version. */
export interface Pin {
  /** The tool, as the file calls it. It is only ever looked up in the table of known tools. */
  name: string;
  /** What is asked for, to show. */
  text: string;
  /** Any one of them will do. */
  choices: Choice[];
  line: Line;
  /** A manifest's range, which says what the project works with. Any other pin chooses the version that runs. */
  isRange?: boolean;
  /** It holds if the tool is installed, but does not show that the project needs the tool. */
  isOptional?: boolean;
  /** The version or range that a remedy installs, where `text` is not one. */
  install?: string;
  /** The member of package.json that asks. */
  member?: VersionFile["member"];
  /** A setting that makes the pin void. It does not hold in a job whose workflow has this text. */
  liftedBy?: string;
  /** The remedy for a miss, where it is not to install another version. */
  remedy?: Remedy;
}

/** A file, or with `name` its entry for one tool, that cannot be understood. */
export interface Fault {
  name?: string;
  fault: string;
  line?: Line;
}

export type Entry = Pin | Fault;

/** With the file that it came from, as a path from the repository's root. */
export type Located<T> = T & { file: string };

export const ANY_VERSION: Choice = { accepts: () => true };
export const NOT_COMPARABLE: Choice = {};

export function isPin<T extends Entry>(entry: T): entry is Extract<T, Pin> {
  return "choices" in entry;
}

export function isFault<T extends Entry>(entry: T): entry is Exclude<T, Pin> {
  return "fault" in entry;
}

/** Undefined for text that is no range. */
export function parseRangeChoice(text: string, options?: RangeOptions): Choice | undefined {
  const range = parseRange(text, options);
  return range && { accepts: range.accepts };
}

/** A pin with a single choice, or a fault if its text gave none. */
export function createEntry(pin: Omit<Pin, "choices">, choice: Choice | undefined): Entry {
  return choice ? { ...pin, choices: [choice] } : createVersionFault(pin.name, pin.text, pin.line);
}

/** The fault of a value that should have been a version of the tool `name`. */
export function createVersionFault(name: string, value: unknown, line: Line): Fault {
  const tool = shortenToLine(name, 60);
  if (typeof value !== "string") return { name, fault: `the version of ${tool} must be text in quotes`, line };
  return { name, fault: `"${shortenToLine(value, 60)}" is not a version of ${tool}`, line };
}

/** A folder of the repository, as the reader of a file in it sees it. */
export interface Folder {
  host: Host;
  /** The repository's root. */
  root: string;
  /** Absolute. */
  path: string;
  /** The names of the files and folders in it. */
  names: ReadonlySet<string>;
}

/** Gives what a file says of tools' versions. For a file that it cannot parse, it may throw a `TextError`. */
export type FileReader = (text: string, folder: Folder) => Entry[] | Promise<Entry[]>;

/** A kind of file that states versions. */
export interface PinFile {
  /** From the folder that it speaks for. */
  path: string;
  /** What it can pin. Absent where that is any tool. */
  tools?: readonly string[];
  read: FileReader;
}

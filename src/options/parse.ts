import { DoctorError, type ErrorCode } from "../errors.js";
import { FAIL_ON } from "../report/verdict.js";
import { parseToolList } from "../tools/list.js";
import type { ToolSpec } from "../tools/spec.js";
import { shortenToLine } from "../wording/shorten.js";
import { DURATION_HINT, parseDuration } from "../wording/units.js";
import { PACKS, type PackName } from "./packs.js";

export const FORMATS = ["text", "json", "markdown", "junit", "monitor", "hack", "majordomus", "forge"] as const;
export type FormatName = (typeof FORMATS)[number];
export const PACK_NAMES = Object.keys(PACKS) as PackName[];

/** Where the options come from: inputs, flags or a library call. All arrive as text, under the inputs' names. */
export interface Source {
  /** Undefined or blank if it was not given. */
  get(option: string): string | undefined;
  /** What the user calls it, for messages. */
  nameOf(option: string): string;
}

/** An id or a glob, with where it was written, since only the plan can tell that it is a typo. */
export interface Selector {
  pattern: string;
  where: string;
  code: ErrorCode;
}

/** An absent member leaves the choice to the config file, and then to the default. */
export type Options = ReturnType<typeof parseOptions>;

export function parseOptions(source: Source) {
  const read = reader(source);
  const tools = (option: string, required: boolean): ToolSpec[] =>
    parseToolList(read.text(option) ?? "", (problem) => read.fail(option, problem)).map((tool) => ({
      ...tool,
      required,
      why: `named in ${source.nameOf(option)}`,
    }));
  const selectors = (option: string) =>
    read.words(option)?.map((pattern): Selector => ({ pattern, where: source.nameOf(option), code: "E_USAGE" }));
  return {
    require: tools("require", true),
    optional: tools("optional", false),
    strict: read.flag("strict"),
    config: source.get("config")?.trim() ? source.get("config") : undefined,
    packs: read.choices("packs", [...PACK_NAMES, "none"])?.filter((name) => name !== "none"),
    only: selectors("only"),
    skip: selectors("skip"),
    promote: selectors("promote"),
    failOn: read.choice("fail-on", FAIL_ON),
    timeoutMs: read.parsed("timeout", parseDuration, DURATION_HINT),
    deadlineMs: read.parsed("deadline", parseDuration, DURATION_HINT),
    reports: read.lines("reports"),
    run: read.text("run"),
    baseline: /^(off|none|false)$/i.test(read.text("baseline") ?? "") ? undefined : read.text("baseline"),
    output: read.text("output"),
    formats: read.choices("formats", FORMATS) ?? [],
    expectLegs: read.count("expect-legs"),
    label: read.text("label"),
    nameOf: source.nameOf,
  };
}

/** Reads one option at a time. A bad value is an error that names the option and says what is allowed. */
export function reader({ get, nameOf }: Source) {
  const text = (option: string) => get(option)?.trim() || undefined;
  const fail = (option: string, problem: string): never => {
    throw new DoctorError("E_USAGE", `${nameOf(option)}: ${problem}.`);
  };
  const accept = <T>(option: string, value: string, parse: (text: string) => T | undefined, allowed: string): T =>
    parse(value) ?? fail(option, `"${shortenToLine(value, 80)}" is not ${allowed}`);
  const parsed = <T>(option: string, parse: (text: string) => T | undefined, allowed: string) => {
    const value = text(option);
    return value === undefined ? undefined : accept(option, value, parse, allowed);
  };
  const among = <T extends string>(option: string, value: string, allowed: readonly T[]) =>
    accept(
      option,
      value,
      (typed) => allowed.find((name) => name === typed.toLowerCase()),
      `one of ${allowed.join(", ")}`,
    );
  const lines = (option: string) =>
    (text(option) ?? "")
      .split(/[\r\n]+/)
      .map((line) => line.trim().replace(/^- +/, ""))
      .filter((line) => line !== "" && !line.startsWith("#"));
  const words = (option: string) => {
    const all = lines(option).flatMap((line) =>
      line
        .replace(/\s#.*/s, "")
        .split(/[\s,"'[\]]+/)
        .filter(Boolean),
    );
    return all.length > 0 ? all : undefined;
  };
  return {
    text,
    fail,
    parsed,
    lines,
    words,
    flag: (option: string) => parsed(option, parseFlag, "true or false"),
    count: (option: string) =>
      parsed(
        option,
        (value) => (/^[1-9]\d{0,8}$/.test(value) ? Number(value) : undefined),
        "a whole number above zero",
      ),
    choice<T extends string>(option: string, allowed: readonly T[]) {
      const value = text(option);
      return value === undefined ? undefined : among(option, value, allowed);
    },
    choices<T extends string>(option: string, allowed: readonly T[]) {
      const values = words(option)?.map((word) => among(option, word, allowed));
      return values && [...new Set(values)];
    },
  };
}

export function parseFlag(text: string): boolean | undefined {
  if (/^(true|yes|on)$/i.test(text)) return true;
  return /^(false|no|off)$/i.test(text) ? false : undefined;
}

import { compareVersionNumbers, parseVersionNumbers } from "../parsing/version-numbers.js";
import satisfies from "./semver.cjs";

export interface Range {
  /** As it was written. */
  text: string;
  /** A channel such as `stable`, or `*`: there is nothing to verify. */
  any: boolean;
  accepts(version: string): boolean;
}

export interface RangeOptions {
  /** Read `1.8` as 8, in the range and in the version. */
  java?: boolean;
  /** Read `20914` as 2.9.14, in the range and in the version. */
  packed?: boolean;
  /** Use Python's rules even without a sign of them: there `>3.9` takes 3.9.1, and `<=3.12` does not take 3.12.1. */
  python?: boolean;
}

export const RANGE_HINT =
  "a version (20, 3.12), an npm range (>=20 <23, ^1.2, 20 || 22), a Python range (~=3.10, >=3.9,<4) or a channel (stable, latest, lts/*)";

const LONGEST = 256;
const CHANNEL = /^(stable|beta|nightly(-[\d-]+)?|latest|current|lts(\/(\*|-\d+))?|\*|x)$/i;
const OPERATOR = "===?|~=|!=|>=|<=|~>|[<>=^~]";
/** What may follow the numbers and is not compared: `rc1`, `t`, `-beta.2`, `+build`, `.windows.1`. */
const SUFFIX = String.raw`[a-z]|(?:a|b|rc|alpha|beta|pre|p)\d*t?|-(?:[a-z][\w.+-]*|0)|\+[\w.-]*|\.(?:windows\.|dev|post)\d+`;
const COMPARATOR = new RegExp(
  String.raw`^(${OPERATOR})?v?(\d{1,15}(?:[._]\d{1,15}){0,7})((?:\.[x*])*)(?:${SUFFIX})?$`,
  "i",
);
/** Node names its long-term lines in alphabetical order, from version 4 and two majors apart. */
const NODE_LTS = [
  "argon",
  "boron",
  "carbon",
  "dubnium",
  "erbium",
  "fermium",
  "gallium",
  "hydrogen",
  "iron",
  "jod",
  "krypton",
];

type Test = (version: number[]) => boolean;

/**
 * Undefined for text that is no range. What is a range without `options` is also one with them.
 * Only numbers are compared, so a pre-release counts as its release.
 */
export function parseRange(written: string, options: RangeOptions = {}): Range | undefined {
  const text = written.trim();
  if (text.length > LONGEST) return undefined;
  if (CHANNEL.test(text)) return { text, any: true, accepts: () => true };
  const line = NODE_LTS.findIndex((name) => `lts/${name}` === text.toLowerCase());
  const python = options.python || /,|~=|==|!=/.test(text);
  const alternatives: Test[][] = [];
  for (const alternative of (line < 0 ? text : String(4 + 2 * line)).split("||")) {
    const tests = comparatorsOf(alternative).map((comparator) => parseComparator(comparator, { ...options, python }));
    if (!tests.every((test) => test !== undefined)) return undefined;
    alternatives.push(tests);
  }
  const accepts = (version: string) => {
    const numbers = numbersOf(version, options);
    return numbers.length > 0 && alternatives.some((tests) => tests.every((test) => test(numbers)));
  };
  return { text, any: false, accepts };
}

function comparatorsOf(alternative: string): string[] {
  const spaced = alternative.replaceAll("≥", ">=").replaceAll("≤", "<=").replace(/\s+/g, " ").trim();
  const [, from, to] = /^(\S+) - (\S+)$/.exec(spaced) ?? [];
  if (from) return [`>=${from}`, `<=${to}`];
  return spaced
    .replace(/([<>=^~]) /g, "$1")
    .replace(/([\dx*])([<>])/gi, "$1 $2")
    .replace(/ ?,$/, "")
    .split(/ ?, ?| /);
}

function parseComparator(comparator: string, options: RangeOptions): Test | undefined {
  const [, sign, digits, wildcard] = COMPARATOR.exec(comparator) ?? [];
  if (digits === undefined) return undefined;
  // People write `20+` for "20 or later".
  const operator = sign ?? (comparator.endsWith("+") ? ">=" : "=");
  const bound = numbersOf(digits.replaceAll("_", "."), options);
  const order = (version: number[]) => compareVersionNumbers(version, bound);
  const shares = (version: number[], length: number) =>
    compareVersionNumbers(version.slice(0, length), bound.slice(0, length)) === 0;
  const equals: Test = (version) => (wildcard ? shares(version, bound.length) : order(version) === 0);
  const exact: Record<string, Test | undefined> = {
    "=": (version) => shares(version, bound.length),
    "==": equals,
    "===": equals,
    "!=": (version) => !equals(version),
    "~=": /[._]/.test(digits) ? (version) => order(version) >= 0 && shares(version, bound.length - 1 || 1) : undefined,
    ">=": (version) => order(version) >= 0,
    "<=": (version) => order(version) <= 0,
    ">": (version) => order(version) > 0,
    "<": (version) => order(version) < 0,
  };
  // semver knows neither Python's operators nor a fourth number, and would only be slower at the three commonest.
  if (operator in exact && (options.python || bound.length > 3 || [">=", "<", "="].includes(operator)))
    return exact[operator];
  if (bound.length > 3) return undefined;
  return (version) => satisfies([...version, 0, 0].slice(0, 3).join("."), operator + bound.join("."));
}

function numbersOf(version: string, { java, packed }: RangeOptions): number[] {
  const unpacked = packed ? version.replace(/^(\d)(\d\d)(\d\d)$/, "$1.$2.$3") : version;
  return parseVersionNumbers(unpacked, java);
}

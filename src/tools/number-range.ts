import { compareVersionNumbers, parseVersionNumbers } from "../parsing/version-numbers.js";
import satisfies from "./semver.cjs";

export interface NumberRules {
  /** Read `1.8` as 8, in the range and in the version. */
  java?: boolean;
  /** Read `20914` as 2.9.14, in the range and in the version. */
  packed?: boolean;
  /** Use Python's rules even without a sign of them: there `>3.9` takes 3.9.1, and `<=3.12` does not take 3.12.1. */
  python?: boolean;
}

type NumberTest = (version: number[]) => boolean;

const OPERATOR = "===?|~=|!=|>=|<=|~>|[<>=^~]";
/** What may follow the numbers and is not compared: `rc1`, `t`, `-beta.2`, `+build`, `.windows.1`. */
const SUFFIX = String.raw`[a-z]|(?:a|b|rc|alpha|beta|pre|p)\d*t?|t?-(?:[a-z][\w.+-]*|0)|\+[\w.-]*|\.(?:windows\.|dev|post)\d+`;
const COMPARATOR = new RegExp(
  String.raw`^(${OPERATOR})?v?(\d{1,15}(?:[._]\d{1,15}){0,7})((?:\.[x*])*)(?:${SUFFIX})?$`,
  "i",
);
/** These mean the same in every syntax that has them, so they never need semver, which is slow to load. */
const PLAIN_OPERATORS = [">=", "<", "=", "~>"];

/**
 * The test for a range in npm's, Python's or Ruby's syntax. Undefined for any other text.
 * Only numbers are compared, so a pre-release counts as its release.
 */
export function parseNumberRange(text: string, rules: NumberRules = {}): ((version: string) => boolean) | undefined {
  const python = rules.python || /,|~=|==|!=/.test(text);
  const alternatives: NumberTest[][] = [];
  for (const alternative of text.split("||")) {
    const tests = splitComparators(alternative).map((comparator) => parseComparator(comparator, { ...rules, python }));
    if (!tests.every((test) => test !== undefined)) return undefined;
    alternatives.push(tests);
  }
  return (version) => {
    const numbers = readNumbers(version, rules);
    return numbers.length > 0 && alternatives.some((tests) => tests.every((test) => test(numbers)));
  };
}

function splitComparators(alternative: string): string[] {
  const spaced = alternative.replaceAll("≥", ">=").replaceAll("≤", "<=").replace(/\s+/g, " ").trim();
  const [, lowest, highest] = /^(\S+) - (\S+)$/.exec(spaced) ?? [];
  if (lowest) return [`>=${lowest}`, `<=${highest}`];
  return spaced
    .replace(/([<>=^~]) /g, "$1")
    .replace(/([\dx*])([<>])/gi, "$1 $2")
    .replace(/ ?,$/, "")
    .split(/ ?, ?| /);
}

function parseComparator(comparator: string, rules: NumberRules): NumberTest | undefined {
  const [, writtenOperator, digits, wildcard] = COMPARATOR.exec(comparator) ?? [];
  if (digits === undefined) return undefined;
  // People write `20+` for "20 or later".
  const operator = writtenOperator ?? (comparator.endsWith("+") ? ">=" : "=");
  if (operator === "~=" && !/[._]/.test(digits)) return undefined;
  const bound = readNumbers(digits.replaceAll("_", "."), rules);

  // semver knows neither Python's operators nor a fourth number.
  const hasFourthNumber = bound.length > 3;
  if (rules.python || hasFourthNumber || PLAIN_OPERATORS.includes(operator)) {
    const test = createNumberTest(operator, bound, Boolean(wildcard));
    if (test || hasFourthNumber) return test;
  }
  return (version) => satisfies([...version, 0, 0].slice(0, 3).join("."), operator + bound.join("."));
}

/** Undefined for `^` and `~`, which only npm has. */
function createNumberTest(operator: string, bound: number[], hasWildcard: boolean): NumberTest | undefined {
  const compare = (version: number[]) => compareVersionNumbers(version, bound);
  const startsAlike = (version: number[], length: number) =>
    compareVersionNumbers(version.slice(0, length), bound.slice(0, length)) === 0;
  const isEqual: NumberTest = (version) => (hasWildcard ? startsAlike(version, bound.length) : compare(version) === 0);
  // Only the last number that is written may grow.
  const isCompatible: NumberTest = (version) =>
    compare(version) >= 0 && startsAlike(version, Math.max(1, bound.length - 1));
  const tests: Record<string, NumberTest> = {
    "=": (version) => startsAlike(version, bound.length),
    "==": isEqual,
    "===": isEqual,
    "!=": (version) => !isEqual(version),
    "~=": isCompatible,
    "~>": isCompatible,
    ">=": (version) => compare(version) >= 0,
    "<=": (version) => compare(version) <= 0,
    ">": (version) => compare(version) > 0,
    "<": (version) => compare(version) < 0,
  };
  return tests[operator];
}

function readNumbers(version: string, { java, packed }: NumberRules): number[] {
  const unpacked = packed ? version.replace(/^(\d)(\d\d)(\d\d)$/, "$1.$2.$3") : version;
  return parseVersionNumbers(unpacked, java);
}

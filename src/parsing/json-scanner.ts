import { DoctorError } from "../errors.js";
import { formatNumber } from "../wording/phrases.js";

export const MAX_CHECKS = 100_000;
const MAX_LEVELS = 100;
/** Parsing turns `{},` into some 60 bytes of heap, so the size of a file does not bound its cost. */
const MAX_CONTAINERS = 1_000_000;
const MAX_VALUES = 4_000_000;

/** The lists of a report in which each entry becomes a check. */
const CHECK_LISTS = ['"checks"', '"commands"', '"lifecycle"'];
const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

export interface ScannedValue {
  /** Just after the value, or at the first character that cannot belong to it. */
  end: number;
  complete: boolean;
}

/**
 * Returns a function that measures the JSON value at an index of `text` without building it.
 * It throws a DoctorError past a limit; all of its calls share one allowance.
 */
export function createJsonScanner(text: string): (start: number) => ScannedValue {
  let position = 0;
  let values = 0;
  let containers = 0;

  function scanValue(depth: number, holdsChecks: boolean): boolean {
    if (++values > MAX_VALUES) throw createLimitError(MAX_VALUES, "values");
    const first = peek();
    if (first === '"') return scanString();
    if (first !== "{" && first !== "[") return takeToken(SCALAR);
    if (depth === MAX_LEVELS) throw createLimitError(MAX_LEVELS, "levels of nesting");
    if (++containers > MAX_CONTAINERS) throw createLimitError(MAX_CONTAINERS, "objects and lists");
    position++;
    const closer = first === "{" ? "}" : "]";
    if (take(closer)) return true;
    for (let count = 1; ; count++) {
      if (holdsChecks && count > MAX_CHECKS) throw createLimitError(MAX_CHECKS, "checks");
      if (!(first === "{" ? scanMember(depth + 1) : scanValue(depth + 1, false))) return false;
      if (!take(",")) return take(closer);
    }
  }

  function scanMember(depth: number): boolean {
    if (peek() !== '"') return false;
    const nameStart = position;
    if (!scanString() || !take(":")) return false;
    return scanValue(depth, peek() === "[" && CHECK_LISTS.some((list) => text.startsWith(list, nameStart)));
  }

  // A regular expression would overflow its stack on a string of many megabytes.
  function scanString(): boolean {
    for (position++; text.charCodeAt(position) >= 0x20; ) {
      if (text[position] === '"') return take('"');
      if (text[position] !== "\\") position++;
      else if (!takeToken(ESCAPE)) return false;
    }
    return false;
  }

  function peek(): string | undefined {
    while (text[position] === " " || text[position] === "\n" || text[position] === "\t" || text[position] === "\r")
      position++;
    return text[position];
  }

  function take(character: string): boolean {
    if (peek() !== character) return false;
    position++;
    return true;
  }

  function takeToken(token: RegExp): boolean {
    token.lastIndex = position;
    if (!token.test(text)) return false;
    position = token.lastIndex;
    return true;
  }

  return (start) => {
    position = start;
    const complete = scanValue(0, false);
    return { end: position, complete };
  };
}

export function createLimitError(limit: number, what: string): DoctorError {
  return new DoctorError("E_REPORT", `it is past the limit of ${formatNumber(limit)} ${what}`);
}

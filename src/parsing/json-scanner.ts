import { DoctorError } from "../errors.js";
import { formatNumber } from "../wording/phrases.js";

export const MOST_CHECKS = 100_000;
const MOST_LEVELS = 100;
/** Parsing turns `{},` into some 60 bytes of heap, so the size of a file does not bound its cost. */
const MOST_CONTAINERS = 1_000_000;
const MOST_VALUES = 4_000_000;

/** The lists of a report in which each entry becomes a check. */
const CHECK_LISTS = ['"checks"', '"commands"', '"lifecycle"'];
const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
const ESCAPE = /\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

export interface Span {
  /** Just after the value, or at the first character that cannot belong to it. */
  end: number;
  complete: boolean;
}

/**
 * Returns a function that measures the JSON value at an index of `text` without building it.
 * It throws a DoctorError past a limit; all of its calls share one allowance.
 */
export function jsonScanner(text: string): (start: number) => Span {
  let at = 0;
  let values = 0;
  let containers = 0;

  function value(depth: number, holdsChecks: boolean): boolean {
    if (++values > MOST_VALUES) throw pastLimit(MOST_VALUES, "values");
    const first = peek();
    if (first === '"') return string();
    if (first !== "{" && first !== "[") return match(SCALAR);
    if (depth === MOST_LEVELS) throw pastLimit(MOST_LEVELS, "levels of nesting");
    if (++containers > MOST_CONTAINERS) throw pastLimit(MOST_CONTAINERS, "objects and lists");
    at++;
    const last = first === "{" ? "}" : "]";
    if (take(last)) return true;
    for (let count = 1; ; count++) {
      if (holdsChecks && count > MOST_CHECKS) throw pastLimit(MOST_CHECKS, "checks");
      if (!(first === "{" ? member(depth + 1) : value(depth + 1, false))) return false;
      if (!take(",")) return take(last);
    }
  }

  function member(depth: number): boolean {
    if (peek() !== '"') return false;
    const name = at;
    if (!string() || !take(":")) return false;
    return value(depth, peek() === "[" && CHECK_LISTS.some((list) => text.startsWith(list, name)));
  }

  // A regular expression would overflow its stack on a string of many megabytes.
  function string(): boolean {
    for (at++; text.charCodeAt(at) >= 0x20; ) {
      if (text[at] === '"') return take('"');
      if (text[at] !== "\\") at++;
      else if (!match(ESCAPE)) return false;
    }
    return false;
  }

  function peek(): string | undefined {
    while (text[at] === " " || text[at] === "\n" || text[at] === "\t" || text[at] === "\r") at++;
    return text[at];
  }

  function take(character: string): boolean {
    if (peek() !== character) return false;
    at++;
    return true;
  }

  function match(token: RegExp): boolean {
    token.lastIndex = at;
    if (!token.test(text)) return false;
    at = token.lastIndex;
    return true;
  }

  return (start) => {
    at = start;
    const complete = value(0, false);
    return { end: at, complete };
  };
}

export function pastLimit(limit: number, what: string): DoctorError {
  return new DoctorError("E_REPORT", `it is past the limit of ${formatNumber(limit)} ${what}`);
}

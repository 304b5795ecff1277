import { parse, TomlError } from "smol-toml";
import { getErrorMessage } from "../../../errors.js";
import { getOwn, isObject } from "../../../parsing/json.js";
import type { Entry } from "../pin.js";

export type Lookup = (...path: string[]) => { value: unknown; line: number | undefined };

/** Keys are at the start of a line, and no key of a pin is longer. */
const KEY_REACH = 300;
const KEY_PART = /"([^"]*)"|'([^']*)'|([\w-]+)|([=\]#])/g;

/** The entries that `read` finds in a TOML document, or the fault that keeps it from being one. */
export function readToml(text: string, read: (at: Lookup) => Entry[]): Entry[] {
  let document: unknown;
  try {
    document = parse(text, { integersAsBigInt: "asNeeded" });
  } catch (error) {
    const reason = getErrorMessage(error).split("\n", 1)[0]?.replace("Invalid TOML document: ", "");
    return [{ fault: `it is not valid TOML: ${reason}`, line: error instanceof TomlError ? error.line : undefined }];
  }
  const lines = keyLines(text);
  return read((...path) => ({
    value: path.reduce((value: unknown, key) => (isObject(value) ? getOwn(value, key) : undefined), document),
    // A key inside an inline table is on the line of the key that holds the table.
    line: path.map((_, cut) => lines.get(path.slice(0, path.length - cut).join("\n"))).find(Boolean),
  }));
}

/** The line on which each key first appears. The parser keeps no positions, and has shown that the text is valid. */
function keyLines(text: string): Map<string, number> {
  const lines = new Map<string, number>();
  let table: string[] = [];
  for (const { start, line } of statements(text)) {
    const statement = (text.slice(start, start + KEY_REACH).split("\n", 1)[0] ?? "").trim();
    const key = keyOf(statement);
    if (statement.startsWith("[")) table = key;
    const path = statement.startsWith("[") ? key : [...table, ...key];
    for (let length = 1; length <= Math.min(path.length, 4); length++) {
      const name = path.slice(0, length).join("\n");
      if (!lines.has(name)) lines.set(name, line);
    }
  }
  return lines;
}

/** Where each line starts, other than those inside a string, a list or an inline table. */
function statements(text: string): { start: number; line: number }[] {
  const starts = [{ start: 0, line: 1 }];
  let [line, depth] = [1, 0];
  /** What ends the string or comment that we are in. */
  let closer: string | undefined;
  for (const { 0: token, index } of text.matchAll(/\\["\\]|"""|'''|["'#[\]{}\n]/g)) {
    if (closer !== undefined) closer = token.startsWith(closer) ? undefined : closer;
    else if (/^["']/.test(token)) closer = token;
    else if (token === "#") closer = "\n";
    else depth += Number("[{".includes(token)) - Number("]}".includes(token));
    if (token !== "\n") continue;
    line++;
    if (closer?.length === 1) closer = undefined;
    if (closer === undefined && depth === 0) starts.push({ start: index + 1, line });
  }
  return starts;
}

/** The parts of the dotted key before a line's `=`, or of a table's header. */
function keyOf(line: string): string[] {
  const parts: string[] = [];
  for (const [, basic, literal, bare, end] of line.matchAll(KEY_PART)) {
    if (end) return end === (line.startsWith("[") ? "]" : "=") ? parts : [];
    parts.push(basic ?? literal ?? bare ?? "");
  }
  return [];
}

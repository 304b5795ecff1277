import { shortenToLine } from "../wording/shorten.js";
import { findKnownTool } from "./known/index.js";
import { parseRange, RANGE_HINT, type Range } from "./range.js";

export interface ListedName {
  name: string;
  range?: Range;
}

interface Entry {
  name: string;
  /** The words after the name, each with the space or comma before it. */
  range: string[];
}

type Fail = (problem: string) => never;

/** A program's name or path. It holds no shell syntax and cannot be taken for a flag. `\p{L}` is slow to compile. */
const NAME = /^(?:[A-Za-z]:(?=[\\/]))?[\w./\\\u00c0-\u1fff\u2c00-\ud7ff][\w.+/\\\u00c0-\u1fff\u2c00-\ud7ff-]*/;
/** Words that people put between tools or versions, and that would be looked for on PATH. */
const NO_NAME = /^(?:v?[\d.]+(?:\.x)*|and|or)$/i;
/** A word that goes on with the range before it, and so is not the next tool. */
const RANGE_WORD =
  /^([<>=!~^≥≤|*@:]|-$|v?\d+([.+*_-]|t?$|(a|b|rc|alpha|beta|u)\d)|(stable|beta|nightly(-[\d-]+)?|latest|current|lts(\/.*)?)$)/i;

/** Reads a list of tools as people type it. `fail` is given what is wrong, and must throw. */
export function parseToolList(text: string, fail: Fail): ListedName[] {
  const entries = text.split(/[\r\n\u2028\u2029]+/).flatMap((line) => entriesOf(line, fail));
  return entries.map((entry) => {
    const { name } = entry;
    const range = entry.range.join("");
    if (/^:?$/.test(range)) return { name };
    const written = range.replace(/^ ?[@:] ?/, "").trim();
    if (written === "") fail(`the range after "${shortenToLine(name, 80)}@" is empty`);
    return {
      name,
      range:
        parseToolRange(name, written) ??
        fail(`"${shortenToLine(written, 80)}", for ${shortenToLine(name, 80)}, is not ${RANGE_HINT}`),
    };
  });
}

/** A range in the terms of the tool that it is for. */
export function parseToolRange(name: string, text: string): Range | undefined {
  const { java, packed } = findKnownTool(name) ?? {};
  return parseRange(text, { java, packed });
}

/** What two spellings of one tool have in common, such as `golang` and `Go`. */
export function getToolKey(name: string): string {
  const known = findKnownTool(name);
  // `python3.12` shares a row with `python3`, but it is another program.
  const spellings = known ? [known.name, ...(known.aliases ?? [])].map((spelling) => spelling.toLowerCase()) : [];
  return known && spellings.includes(name.toLowerCase()) ? known.name : name;
}

function entriesOf(line: string, fail: Fail): Entry[] {
  const bare = line
    .replace(/(^|\s)#.*/s, "")
    .replace(/["'`“”‘’[\]]/g, "")
    .replace(/^\s*[*•]\s/, "")
    // A folded YAML block puts all its bullets on one line. Only between versions is a dash part of a range.
    .replace(/^\s*-\s|\s-(?=\s+(?!v\d)[a-z])/gi, ",");
  const entries: Entry[] = [];
  for (const piece of bare.split(/[,;]/)) {
    for (const [i, word] of piece.split(/\s+/).filter(Boolean).entries()) {
      const entry = entries.at(-1);
      const name = NAME.exec(word)?.[0];
      const range = word.length === name?.length ? [] : [word.slice(name?.length)];
      if (entry && continuesRange(entry, word, i === 0)) {
        entry.range.push((i === 0 ? "," : " ") + word);
      } else if (name === undefined || NO_NAME.test(name)) {
        fail(`"${shortenToLine(word, 80)}" is not the name of a tool. Write NAME or NAME@RANGE, such as node@>=20`);
      } else if (entry?.range.length === 0 && i > 0 && findKnownTool(`${entry.name} ${name}`)) {
        Object.assign(entry, { name: `${entry.name} ${name}`, range });
      } else {
        entries.push({ name, range });
      }
    }
  }
  return entries;
}

function continuesRange({ range }: Entry, word: string, afterComma: boolean): boolean {
  // After a comma only an operator goes on with a range, as in Python's `>=3.9,<4`.
  if (afterComma) return /^[<>=!~≥≤]/.test(word);
  return RANGE_WORD.test(word) || /[<>=~^@|≥≤]$/.test(range.at(-1) ?? "");
}

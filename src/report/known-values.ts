import { Buffer } from "node:buffer";
import { groupBy } from "../group-by.js";
import { ELLIPSIS } from "../wording/shorten.js";

export const MASK = "***";
/** From this length a value is distinctive enough to be looked for inside words, across line breaks and encoded. */
const DISTINCTIVE = 10;
/** A long value is looked for in pieces of up to this size, so that its middle is found without its ends. */
const PIECE = 64;
/** A piece is looked up by this many characters at either end. It is also the least that is hidden beside a cut's mark. */
const SEED = 4;
/** The least of a piece that is hidden at the very start or end of a text, where a cut may have left no mark. */
const UNMARKED = 12;
const MARKS = [ELLIPSIS, "..."];

type Span = [start: number, end: number];
type Seeds = Map<number, { piece: string; atStart: boolean }[]>;

/** Returns the function that hides these values: whole, cut short, wrapped or encoded. Linear in both them and the text. */
export function createValueHider(values: readonly string[]): (text: string) => string {
  const forms = [...new Set(values.flatMap(formsOf))].filter((form) => solid(form).length >= SEED);
  if (forms.length === 0) return (text) => text;
  const short = forms.filter((form) => solid(form).length < DISTINCTIVE).sort((a, b) => b.length - a.length);
  const shortPattern = new RegExp(short.map(patternOf).join("|"), "g");
  const ends = [...new Set(forms.map(solid).flatMap(piecesOf))].flatMap((piece) => [
    { piece, atStart: true },
    { piece, atStart: false },
  ]);
  const seeds = groupBy(ends, ({ piece, atStart }) => seedAt(piece, atStart ? 0 : piece.length - SEED));
  return (text) => {
    const hidden = mask(text, spansIn(solid(text), seeds));
    return short.length > 0 ? hidden.replace(shortPattern, MASK) : hidden;
  };
}

/** Wrapping, indenting or joining lines changes only the white space. */
const solid = (text: string) => text.replace(/\s+/g, "");

function formsOf(value: string): string[] {
  if (value.length < DISTINCTIVE) return [value];
  const bytes = Buffer.from(value);
  // Inside a longer text, as in `user:value`, Base64 spells it in one of three ways.
  const base64 = [0, 1, 2].map((skipped) =>
    bytes.toString("base64", skipped).slice(0, Math.floor(((bytes.length - skipped) * 4) / 3)),
  );
  const lines = value.split(/[\r\n]+/).map((line) => line.trim());
  const escaped = [JSON.stringify(value).slice(1, -1), encodeURIComponent(bytes.toString())];
  return [value, ...lines.filter((line) => line.length >= 8), ...escaped, ...base64];
}

function piecesOf(form: string): string[] {
  const count = Math.ceil(form.length / PIECE);
  const edge = (index: number) => Math.round((index * form.length) / count);
  return Array.from({ length: count }, (_, index) => form.slice(edge(index), edge(index + 1)));
}

/** A short word is hidden only where it stands alone. */
function patternOf(form: string): string {
  return /^[a-z]+$/i.test(form) ? `(?<![A-Za-z])${form}(?![A-Za-z])` : form.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
}

/** A small number, which is far quicker to look up than a string. Different characters may share one. */
function seedAt(text: string, index: number): number {
  let seed = 0;
  for (let i = index; i < index + SEED; i++) seed = (seed << 7) | (text.charCodeAt(i) & 127);
  return seed;
}

function spansIn(text: string, seeds: Seeds): Span[] {
  const spans: Span[] = [];
  for (let index = 0; index + SEED <= text.length; index++) {
    const candidates = seeds.get(seedAt(text, index));
    if (!candidates) continue;
    for (const { piece, atStart } of candidates) {
      const span = atStart ? startOf(piece, text, index) : endOf(piece, text, index + SEED);
      if (span) spans.push(span);
    }
  }
  return spans;
}

/** The piece at `start`, if it is there whole or up to a cut. */
function startOf(piece: string, text: string, start: number): Span | undefined {
  let length = 0;
  while (length < piece.length && piece[length] === text[start + length]) length++;
  const end = start + length;
  // Three dots may have begun with one that the piece has too.
  const marked = MARKS.some((mark) => text.startsWith(mark, end)) || text.startsWith("...", end - 1);
  const whole = length === piece.length && length >= DISTINCTIVE;
  return whole || (marked && length >= SEED) || (end === text.length && length >= UNMARKED) ? [start, end] : undefined;
}

/** What a cut left of the piece that ends at `end`. */
function endOf(piece: string, text: string, end: number): Span | undefined {
  let length = 0;
  while (length < piece.length && piece[piece.length - 1 - length] === text[end - 1 - length]) length++;
  const start = end - length;
  const marked = MARKS.some((mark) => text.endsWith(mark, start)) || text.endsWith("...", start + 1);
  return (marked && length >= SEED) || (start === 0 && length >= UNMARKED) ? [start, end] : undefined;
}

/** The spans count only characters other than white space. Those that touch get one mask. */
function mask(text: string, spans: Span[]): string {
  let index = 0;
  let counted = 0;
  const indexOf = (place: number) => {
    for (; index < text.length; index++) if (/\S/.test(text.charAt(index)) && counted++ === place) break;
    counted--;
    return index;
  };
  let result = "";
  let [copied, covered] = [0, -1];
  for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
    if (end <= covered) continue;
    if (start > covered) result += text.slice(copied, indexOf(start)) + MASK;
    [copied, covered] = [indexOf(end - 1) + 1, end];
  }
  return result + text.slice(copied);
}

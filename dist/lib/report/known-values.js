import { Buffer } from "node:buffer";
import { groupBy } from "../group-by.js";
import { MASK } from "../wording/secret-shapes.js";
import { ELLIPSIS } from "../wording/shorten.js";
/** From this length a value is distinctive enough to be looked for inside words, across line breaks and encoded. */
const MIN_DISTINCTIVE_LENGTH = 10;
/** A long value is looked for in pieces of up to this size, so that its middle is found without its ends. */
const MAX_PIECE_LENGTH = 64;
/** A piece is looked up by this many characters at either end. It is also the least that is hidden beside a cut's mark. */
const EDGE_LENGTH = 4;
/** The least of a piece that is hidden at the very start or end of a text, where a cut may have left no mark. */
const MIN_UNMARKED_LENGTH = 12;
const CUT_MARKS = [ELLIPSIS, "..."];
/** One `replace` holds all its matches in memory, which for many megabytes of words is many times their size. */
const CHUNK_LENGTH = 65_536;
/** Returns the function that hides these values: whole, cut short, wrapped or encoded. Linear in both them and the text. */
export function createValueHider(values) {
    const spellings = [...new Set(values.flatMap(listSpellings))].filter((spelling) => removeWhiteSpace(spelling).length >= EDGE_LENGTH);
    if (spellings.length === 0)
        return (text) => text;
    const shortSpellings = spellings
        .filter((spelling) => removeWhiteSpace(spelling).length < MIN_DISTINCTIVE_LENGTH)
        .sort((a, b) => b.length - a.length);
    const shortPattern = new RegExp(shortSpellings.map(toPattern).join("|"), "g");
    const piecesByEdge = indexByEdge(new Set(spellings.map(removeWhiteSpace).flatMap(splitIntoPieces)));
    return (text) => {
        const hidden = maskSpans(text, findSpans(removeWhiteSpace(text), piecesByEdge));
        return shortSpellings.length > 0 ? hidden.replace(shortPattern, MASK) : hidden;
    };
}
/** Wrapping, indenting or joining lines changes only the white space, so values are matched without it. */
function removeWhiteSpace(text) {
    const chunks = [];
    for (let start = 0; start < text.length; start += CHUNK_LENGTH) {
        const words = text.slice(start, start + CHUNK_LENGTH).split(/\s+/);
        chunks.push(words.join(""));
    }
    return chunks.join("");
}
/** The value, each of its lines, and its encodings for JSON, a URL and Base64. */
function listSpellings(value) {
    if (value.length < MIN_DISTINCTIVE_LENGTH)
        return [value];
    const bytes = Buffer.from(value);
    // Inside a longer text, as in `user:value`, Base64 spells it in one of three ways.
    const base64 = [0, 1, 2].map((skipped) => bytes.toString("base64", skipped).slice(0, Math.floor(((bytes.length - skipped) * 4) / 3)));
    const lines = value.split(/[\r\n]+/).map((line) => line.trim());
    const escaped = [JSON.stringify(value).slice(1, -1), encodeURIComponent(bytes.toString())];
    return [value, lines.filter((line) => line.length >= 8), escaped, base64].flat();
}
function splitIntoPieces(spelling) {
    const count = Math.ceil(spelling.length / MAX_PIECE_LENGTH);
    const getOffset = (index) => Math.round((index * spelling.length) / count);
    return Array.from({ length: count }, (_, index) => spelling.slice(getOffset(index), getOffset(index + 1)));
}
function indexByEdge(pieces) {
    const edges = [...pieces].flatMap((piece) => [
        { piece, isStart: true },
        { piece, isStart: false },
    ]);
    return groupBy(edges, ({ piece, isStart }) => hashEdge(piece, isStart ? 0 : piece.length - EDGE_LENGTH));
}
/** A short word is hidden only where it stands alone. */
function toPattern(spelling) {
    if (/^[a-z]+$/i.test(spelling))
        return `(?<![A-Za-z])${spelling}(?![A-Za-z])`;
    return spelling.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&");
}
/** A small number, which is far quicker to look up than a string. Different characters may share one. */
function hashEdge(text, start) {
    let hash = 0;
    for (let index = start; index < start + EDGE_LENGTH; index++)
        hash = (hash << 7) | (text.charCodeAt(index) & 127);
    return hash;
}
function findSpans(text, piecesByEdge) {
    const spans = [];
    for (let index = 0; index + EDGE_LENGTH <= text.length; index++) {
        const candidates = piecesByEdge.get(hashEdge(text, index));
        if (!candidates)
            continue;
        for (const { piece, isStart } of candidates) {
            const span = isStart ? matchForwards(piece, text, index) : matchBackwards(piece, text, index + EDGE_LENGTH);
            if (span)
                spans.push(span);
        }
    }
    return spans;
}
/** The piece at `start`, if it is there whole or up to a cut. */
function matchForwards(piece, text, start) {
    let length = 0;
    while (length < piece.length && piece[length] === text[start + length])
        length++;
    const end = start + length;
    const isWhole = length === piece.length && length >= MIN_DISTINCTIVE_LENGTH;
    // Three dots may have begun with one that the piece has too.
    const isBeforeMark = CUT_MARKS.some((mark) => text.startsWith(mark, end)) || text.startsWith("...", end - 1);
    const isCut = (isBeforeMark && length >= EDGE_LENGTH) || (end === text.length && length >= MIN_UNMARKED_LENGTH);
    return isWhole || isCut ? [start, end] : undefined;
}
/** What a cut left of the piece that ends at `end`. */
function matchBackwards(piece, text, end) {
    let length = 0;
    while (length < piece.length && piece[piece.length - 1 - length] === text[end - 1 - length])
        length++;
    const start = end - length;
    const isAfterMark = CUT_MARKS.some((mark) => text.endsWith(mark, start)) || text.endsWith("...", start + 1);
    const isCut = (isAfterMark && length >= EDGE_LENGTH) || (start === 0 && length >= MIN_UNMARKED_LENGTH);
    return isCut ? [start, end] : undefined;
}
/** Spans that touch get one mask. */
function maskSpans(text, spans) {
    const locate = createLocator(text);
    let result = "";
    let copiedUpTo = 0;
    let lastSpanEnd = -1;
    for (const [start, end] of spans.sort((a, b) => a[0] - b[0])) {
        if (end <= lastSpanEnd)
            continue;
        if (start > lastSpanEnd)
            result += text.slice(copiedUpTo, locate(start)) + MASK;
        copiedUpTo = locate(end - 1) + 1;
        lastSpanEnd = end;
    }
    return result + text.slice(copiedUpTo);
}
/** Returns the function that turns a place in the text without its white space into one in `text`. It only moves forwards. */
function createLocator(text) {
    let index = 0;
    let visibleCount = 0;
    return (place) => {
        for (; index < text.length; index++) {
            if (/\s/.test(text.charAt(index)))
                continue;
            if (visibleCount === place)
                break;
            visibleCount++;
        }
        return index;
    };
}

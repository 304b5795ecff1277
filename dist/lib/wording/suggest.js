import { formatList } from "./phrases.js";
/** Longer words are compared by their start, which keeps the search linear. */
const MAX_WORD_LENGTH = 64;
const MAX_LISTED = 12;
/**
 * ` Did you mean "checks"?`, to end a message with. Where nothing is close, it lists `choices`, or else the candidates,
 * the nearest first.
 */
export function suggestNearest(word, candidates, choices) {
    const typed = word.slice(0, MAX_WORD_LENGTH).toLowerCase();
    // People write `node` for `tool-node`.
    const countEditsTo = (candidate) => candidate.endsWith(`-${typed}`) ? 0 : countEdits(typed, candidate.slice(0, MAX_WORD_LENGTH).toLowerCase());
    const ranked = [...new Set(candidates)]
        .map((text) => ({ text, edits: countEditsTo(text) }))
        .sort((a, b) => a.edits - b.edits);
    const [best] = ranked;
    if (!best)
        return "";
    if (best.edits <= Math.max(1, typed.replace(/^-+/, "").length / 2.5))
        return ` Did you mean "${best.text}"?`;
    const listed = choices ?? ranked.map(({ text }) => text);
    return listed.length > 0 ? ` The choices are ${formatList(listed, MAX_LISTED)}.` : "";
}
export function isOneEditAway(word, other) {
    return countEdits(word.slice(0, MAX_WORD_LENGTH), other.slice(0, MAX_WORD_LENGTH)) === 1;
}
/** Edit distance, in which swapping two neighbours is one edit. */
function countEdits(a, b) {
    let rowBeforePrevious = [];
    let previousRow = Array.from({ length: b.length + 1 }, (_, j) => j);
    for (let i = 1; i <= a.length; i++) {
        const row = [i];
        for (let j = 1; j <= b.length; j++) {
            const replaced = (previousRow[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
            const isSwap = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
            row[j] = Math.min(replaced, (previousRow[j] ?? 0) + 1, (row[j - 1] ?? 0) + 1, isSwap ? (rowBeforePrevious[j - 2] ?? 0) + 1 : i + j);
        }
        [rowBeforePrevious, previousRow] = [previousRow, row];
    }
    return previousRow[b.length] ?? 0;
}

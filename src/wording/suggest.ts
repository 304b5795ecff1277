import { formatList } from "./phrases.js";

/** Longer words are compared by their start, which keeps the search linear. */
const LONGEST = 64;
const MOST_LISTED = 12;

/** ` Did you mean "checks"?`, to end a message with. Where nothing is close, it lists the candidates, the nearest first. */
export function suggestNearest(word: string, candidates: Iterable<string>): string {
  const typed = word.slice(0, LONGEST).toLowerCase();
  // People write `node` for `tool-node`.
  const editsTo = (candidate: string) =>
    candidate.endsWith(`-${typed}`) ? 0 : countEdits(typed, candidate.slice(0, LONGEST).toLowerCase());
  const ranked = [...new Set(candidates)]
    .map((text) => ({ text, edits: editsTo(text) }))
    .sort((a, b) => a.edits - b.edits);
  const [best] = ranked;
  if (!best) return "";
  if (best.edits <= Math.max(1, typed.replace(/^-+/, "").length / 2.5)) return ` Did you mean "${best.text}"?`;
  return ` The choices are ${formatList(
    ranked.map(({ text }) => text),
    MOST_LISTED,
  )}.`;
}

/** Edit distance, in which swapping two neighbours is one edit. */
function countEdits(a: string, b: string): number {
  let older: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const replaced = (above[j - 1] ?? 0) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(
        replaced,
        (above[j] ?? 0) + 1,
        (row[j - 1] ?? 0) + 1,
        swapped ? (older[j - 2] ?? 0) + 1 : i + j,
      );
    }
    [older, above] = [above, row];
  }
  return above[b.length] ?? 0;
}

import { Buffer } from "node:buffer";
import { formatCount } from "../../wording/phrases.js";

/** A table or a list that can lose rows from its end. With no rows it is left out. */
export interface Section {
  open: string;
  count: number;
  /** Called only for the rows that may fit. */
  row(index: number): string;
  close?: string;
  /** Higher keeps its rows longer. */
  worth: number;
  /** What the rows from `index` on are, for the line that says they were left out. */
  rest(index: number): string;
}

export interface SectionParts<T> extends Pick<Section, "open" | "close" | "worth"> {
  items: readonly T[];
  row(item: T): string;
  /** One row, in words, or a function that describes those that were left out. */
  noun: string | ((items: readonly T[]) => string);
}

/** Room for the line that says what was left out. */
const RESERVE = 600;

export function section<T>({ items, row, noun, ...frame }: SectionParts<T>): Section {
  return {
    ...frame,
    count: items.length,
    row: (index) => row(items[index] as T),
    rest: (index) => (typeof noun === "string" ? formatCount(items.length - index, noun) : noun(items.slice(index))),
  };
}

/** Joins the blocks within `maxBytes`. Plain strings always stay, and must be short. */
export function fitWithin(blocks: readonly (string | Section)[], maxBytes: number): string {
  const size = (text: string) => Buffer.byteLength(text) + 2;
  const sections = blocks.filter((block) => typeof block !== "string");
  let room = blocks.reduce<number>(
    (left, block) => left - (typeof block === "string" ? size(block) : 0),
    maxBytes - RESERVE,
  );
  const written = new Map<Section, string>();
  const leftOut: string[] = [];
  for (const each of sections.toSorted((a, b) => b.worth - a.worth)) {
    const rows: string[] = [];
    let used = size(each.open) + size(each.close ?? "");
    // Once a row has had to go, nothing that is worth less takes its place.
    while (rows.length < each.count && leftOut.length === 0) {
      const row = each.row(rows.length);
      if (used + size(row) > room) break;
      used += size(row);
      rows.push(row);
    }
    if (rows.length < each.count) leftOut.push(each.rest(rows.length));
    if (rows.length === 0) continue;
    room -= used;
    written.set(each, [each.open, ...rows, ...(each.close ? [each.close] : [])].join("\n"));
  }
  const apology =
    leftOut.length > 0 ? `Left out to fit GitHub's size limit: ${leftOut.join("; ")}. doctor.json has everything.` : "";
  const texts = blocks.map((block) => (typeof block === "string" ? block : written.get(block)));
  return `${[...texts, apology].filter(Boolean).join("\n\n")}\n`;
}

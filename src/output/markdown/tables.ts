import type { Status } from "../../report/status.js";
import { createSection, foldUnder, type Section, type SectionParts } from "./budget.js";

export const ICONS: Record<Status, string> = { ok: "✅", warn: "⚠️", error: "❌", unknown: "❓", na: "➖" };

/** A heading, and the cell that an item has under it. */
export type Column<T> = [heading: string, renderCell: (item: T) => string];

export interface Table<T> extends Pick<SectionParts<T>, "items" | "priority" | "noun"> {
  /** `false` stands for a column that is not needed this time. */
  columns: readonly (Column<T> | false)[];
  /** Markdown above the table. */
  caption?: string;
  /** Our own words, to fold the table under. */
  foldedUnder?: string;
}

export function createTable<T>({ columns, caption, foldedUnder, ...parts }: Table<T>): Section {
  const shownColumns = columns.filter((column) => column !== false);
  const fold = foldedUnder ? foldUnder(foldedUnder) : undefined;
  const opening = [
    fold?.opening,
    caption && `${caption}\n`,
    joinCells(shownColumns.map(([heading]) => heading)),
    joinCells(shownColumns.map(() => "---")),
  ];
  return createSection({
    ...parts,
    opening: opening.filter(Boolean).join("\n"),
    renderRow: (item) => joinCells(shownColumns.map(([, renderCell]) => renderCell(item))),
    closing: fold?.closing,
  });
}

/** A word as well as an icon, held together. */
export function renderStatus(status: Status): string {
  return `${ICONS[status]}&nbsp;${status}`;
}

function joinCells(cells: readonly string[]): string {
  return `| ${cells.join(" | ")} |`;
}

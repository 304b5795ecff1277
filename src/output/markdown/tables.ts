import type { CheckRecord } from "../../report/schema.js";
import { countStatuses, type Status } from "../../report/status.js";
import { formatLocation, formatNumber } from "../../wording/phrases.js";
import { findingLines } from "../findings.js";
import { type Section, section } from "./budget.js";
import { markdownCode, markdownText } from "./escape.js";

export const ICONS: Record<Status, string> = { ok: "✅", warn: "⚠️", error: "❌", unknown: "❓", na: "➖" };
/** What is dropped first has the least worth. */
export const WORTH = { findings: 5, changes: 4, tools: 3, legs: 2, passing: 1 };

/** A heading, and the cell that an item has under it. */
export type Column<T> = [heading: string, cell: (item: T) => string];

export interface Table<T> {
  items: readonly T[];
  columns: readonly (Column<T> | false)[];
  worth: number;
  noun: string | ((items: readonly T[]) => string);
  /** Markdown above the table. */
  above?: string;
  /** Our own words, to fold the table under. */
  folded?: string;
}

export function table<T>({ columns, above, folded, ...rest }: Table<T>): Section {
  const used = columns.filter((column) => column !== false);
  const line = (cells: readonly string[]) => `| ${cells.join(" | ")} |`;
  const lead = folded ? `<details><summary>${folded}</summary>\n\n` : above ? `${above}\n\n` : "";
  return section({
    ...rest,
    open: `${lead}${line(used.map(([heading]) => heading))}\n${line(used.map(() => "---"))}`,
    row: (item) => line(used.map(([, cell]) => cell(item))),
    close: folded && "\n</details>",
  });
}

/** A word as well as an icon, held together. */
export const statusCell = ({ status }: { status: Status }) => `${ICONS[status]}&nbsp;${status}`;

/** The findings, with what was wanted, what was found and the fix. */
export function findingsTable<T extends { check: CheckRecord }>(
  items: readonly T[],
  extra: Column<T> | false = false,
): Section {
  return table<T>({
    items,
    columns: [
      ["Status", ({ check }) => statusCell(check)],
      ["Check", ({ check }) => checkCell(check)],
      extra,
      items.some(({ check }) => check.wanted) && ["Wanted", ({ check }) => markdownText(check.wanted ?? "", 200)],
      ["Found", ({ check }) => foundCell(check)],
      items.some(({ check }) => check.remedy) && ["Fix", ({ check }) => fixCell(check)],
    ],
    worth: WORTH.findings,
    noun(rest) {
      const counts = Object.entries(countStatuses(rest.map(({ check }) => check))).filter(([, count]) => count > 0);
      return `${counts.map(([status, count]) => `${formatNumber(count)} ${status}`).join(" and ")} of the findings`;
    },
  });
}

/** The id is what `skip` and `promote` take. A title is added where it says more than the id. */
export function checkCell({ id, title, detail, decidedBy }: CheckRecord): string {
  const builtIn = ["tools", "path", "pins", "host", "drift", "merge"].includes(decidedBy);
  return builtIn || title === id || detail.includes(title)
    ? markdownCode(id, 100)
    : `${markdownCode(id, 100)}<br>${markdownText(title, 100)}`;
}

function foundCell(check: CheckRecord): string {
  const { detail, location, promotedFrom } = check;
  return [
    markdownText(detail),
    ...findingLines(check).map((line) => `• ${markdownText(line, 300)}`),
    location && `at ${markdownCode(formatLocation(location.file, location.line), 200)}`,
    promotedFrom && `(promoted from ${promotedFrom})`,
  ]
    .filter(Boolean)
    .join("<br>");
}

function fixCell({ remedy }: CheckRecord): string {
  if (!remedy) return "";
  return remedy.command
    ? `${markdownText(remedy.description)}<br>${markdownCode(remedy.command)}`
    : markdownText(remedy.description);
}

import { createSection, foldUnder } from "./budget.js";
export const ICONS = { ok: "✅", warn: "⚠️", error: "❌", unknown: "❓", na: "➖" };
export function createTable({ columns, caption, foldedUnder, ...parts }) {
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
export function renderStatus(status) {
    return `${ICONS[status]}&nbsp;${status}`;
}
function joinCells(cells) {
    return `| ${cells.join(" | ")} |`;
}

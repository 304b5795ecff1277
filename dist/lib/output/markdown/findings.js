import { groupBy } from "../../group-by.js";
import { countStatuses } from "../../report/status.js";
import { formatList, formatLocation, formatNumber } from "../../wording/phrases.js";
import { selectFindingLines, selectLocation } from "../findings.js";
import { splitDescription } from "../remedies.js";
import { createSection, PRIORITY } from "./budget.js";
import { escapeText, formatCode, formatCodeBlock } from "./escape.js";
import { createTable, renderStatus } from "./tables.js";
/** The ids of these groups are made from their titles. */
const BUILT_IN_GROUPS = ["tools", "path", "pins", "needs", "host", "drift", "merge"];
/** The findings, with what was wanted, what was found and the fix. */
export function renderFindings(rows, nameLegs) {
    const table = createTable({
        items: rows,
        columns: [
            ["Status", ({ check }) => renderStatus(check.status)],
            ["Check", ({ check }) => renderCheckName(check)],
            rows.some(({ labels }) => labels.length > 0) && ["Legs", ({ labels }) => escapeText(nameLegs(labels))],
            rows.some(({ check }) => check.wanted) && ["Wanted", ({ check }) => escapeText(check.wanted ?? "", 200)],
            ["Found", ({ check }) => renderFound(check)],
            rows.some(({ check }) => check.remedy) && ["Fix", ({ check }) => renderFix(check)],
        ],
        priority: PRIORITY.findings,
        noun: describeOmittedRows,
    });
    return [table, renderSnippets(rows)];
}
/** The id is what `skip` and `promote` take. A title is added where it says more than the id. */
export function renderCheckName({ id, title, detail, decidedBy }) {
    const isTitleRedundant = BUILT_IN_GROUPS.includes(decidedBy) || title === id || detail.includes(title);
    return isTitleRedundant ? formatCode(id, 100) : `${formatCode(id, 100)}<br>${escapeText(title, 100)}`;
}
function renderFound(check) {
    const { detail, promotedFrom } = check;
    const location = selectLocation(check);
    const lines = [escapeText(detail), ...selectFindingLines(check).map((line) => `• ${escapeText(line, 300)}`)];
    if (location)
        lines.push(`at ${formatCode(formatLocation(location.file, location.line), 200)}`);
    if (promotedFrom)
        lines.push(`(promoted from ${promotedFrom})`);
    return lines.filter(Boolean).join("<br>");
}
function renderFix({ remedy }) {
    if (!remedy)
        return "";
    const { sentence, snippet } = splitDescription(remedy);
    const lines = [escapeText(sentence)];
    if (snippet)
        lines.push("(see below)");
    if (remedy.command)
        lines.push(formatCode(remedy.command));
    return lines.join("<br>");
}
/** A table's cell cannot keep the line breaks and indentation of YAML, so snippets follow the table. */
function renderSnippets(rows) {
    const snippets = rows.flatMap(({ check: { id, remedy } }) => {
        const snippet = remedy && splitDescription(remedy).snippet;
        return snippet ? [{ id, snippet }] : [];
    });
    return createSection({
        items: [...groupBy(snippets, ({ snippet }) => snippet)],
        renderRow([snippet, users]) {
            const ids = [...new Set(users.map(({ id }) => formatCode(id, 100)))];
            return `To fix ${formatList(ids, 5)}:\n${formatCodeBlock(snippet, "yaml")}`;
        },
        priority: PRIORITY.fixes,
        noun: "snippet",
    });
}
function describeOmittedRows(rows) {
    const counts = Object.entries(countStatuses(rows.map(({ check }) => check))).filter(([, count]) => count > 0);
    return `${counts.map(([status, count]) => `${formatNumber(count)} ${status}`).join(" and ")} of the findings`;
}

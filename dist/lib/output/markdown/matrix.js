import { getAttempt, getLegStatus } from "../../report/legs.js";
import { isFinding, listFindings, STATUS_RANK } from "../../report/status.js";
import { formatList, formatNumber } from "../../wording/phrases.js";
import { createLegNamer, describeEarlierAttempts } from "../legs.js";
import { compareLegVersions, listVersionRows } from "../versions.js";
import { PRIORITY } from "./budget.js";
import { escapeText } from "./escape.js";
import { createTable, renderStatus } from "./tables.js";
/** More columns than this make a table scroll sideways, so the legs are then grouped by version. */
const MAX_LEG_COLUMNS = 6;
const NAME_COLUMN = ["Tool", ({ name }) => escapeText(name, 100)];
/** What follows the findings in a merged report's summary: what differs, and then, folded, the rest. */
export function renderMatrixDetails(report, legs) {
    const { differing, same } = compareLegVersions(legs);
    // Legs on several systems differ in most of their inventory, which must not bury the tools that were asked for.
    const checkedNames = new Set(["runner", ...legs.flatMap((leg) => Object.keys(leg.report.tools))]);
    const checked = differing.filter(({ name }) => checkedNames.has(name));
    const unchecked = differing.filter(({ name }) => !checkedNames.has(name));
    const caption = "**What differs between legs**";
    const foldedUnder = `Other tools that differ (${formatNumber(unchecked.length)})`;
    return [
        escapeText(describeEarlierAttempts(report) ?? ""),
        differing.length === 0 && legs.length > 1 ? "No runner or tool version differs between the legs." : "",
        renderDifferences(checked, legs, { caption }),
        renderDifferences(unchecked, legs, checked.length > 0 ? { foldedUnder } : { caption }),
        createTable({
            foldedUnder: `The same on every leg that looked (${formatNumber(same.length)})`,
            items: same,
            columns: [NAME_COLUMN, ["Version", ({ byLabel: [first] }) => escapeText(first?.[1] ?? "")]],
            priority: PRIORITY.tools,
            noun: "tool version",
        }),
        renderLegs(report, legs),
    ];
}
function renderDifferences(tools, legs, title) {
    const common = { ...title, priority: title.caption ? PRIORITY.changes : PRIORITY.tools, noun: "difference" };
    if (legs.length <= MAX_LEG_COLUMNS) {
        const legColumns = legs.map(({ label }) => [
            escapeText(label, 80),
            ({ byLabel }) => escapeText(byLabel.get(label) ?? "not checked"),
        ]);
        return createTable({ ...common, items: tools, columns: [NAME_COLUMN, ...legColumns] });
    }
    const nameLegs = createLegNamer(legs);
    return createTable({
        ...common,
        items: listVersionRows(tools),
        columns: [
            NAME_COLUMN,
            ["Version", ({ version }) => escapeText(version)],
            ["Legs", ({ labels }) => escapeText(nameLegs(labels))],
        ],
    });
}
function renderLegs({ diagnoses = [] }, legs) {
    const causesByLabel = new Map(diagnoses.map(({ job, cause }) => [job, cause]));
    const getRank = ({ label, report }) => STATUS_RANK[causesByLabel.has(label) ? "error" : getLegStatus(report)];
    const listFindingIds = ({ report }) => listFindings(report.checks).map(({ id }) => id);
    const hasFindings = legs.some(({ report }) => report.checks.some(isFinding));
    return createTable({
        foldedUnder: `Legs (${formatNumber(legs.length)})`,
        items: legs.toSorted((a, b) => getRank(b) - getRank(a)),
        columns: [
            ["Status", ({ report }) => renderStatus(getLegStatus(report))],
            ["Leg", ({ label }) => escapeText(label, 200)],
            legs.some(({ report }) => getAttempt(report) > 1) && ["Attempt", ({ report }) => String(getAttempt(report))],
            hasFindings && ["Findings", (leg) => escapeText(formatList(listFindingIds(leg), 5))],
            diagnoses.length > 0 && ["Failed later on", ({ label }) => causesByLabel.get(label) ?? ""],
        ],
        priority: PRIORITY.legs,
        noun: "leg",
    });
}

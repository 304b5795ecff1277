import { describeToolVersion } from "../../report/diff.js";
import { countStatuses, isFinding } from "../../report/status.js";
import { formatNumber } from "../../wording/phrases.js";
import { summarizeChanges } from "../changes.js";
import { listShownChecks } from "../findings.js";
import { PRIORITY } from "./budget.js";
import { renderChanges } from "./changes.js";
import { escapeText, formatCode } from "./escape.js";
import { renderCheckName } from "./findings.js";
import { createTable, renderStatus } from "./tables.js";
/** What follows the findings in one job's summary: what changed, and then, folded, all that is well. */
export function renderJobDetails(report) {
    // An explanation shows the changes beside the cause.
    const changes = report.diagnoses ? [] : renderChanges(summarizeChanges(report.drift), "the baseline");
    // The main step's summary, on the same page, has listed the machine.
    const machine = report.phase === "post" ? [] : [renderTools(report), renderInventory(report)];
    return [...changes, renderPassingChecks(report), ...machine];
}
function renderPassingChecks(report) {
    const passing = listShownChecks(report).filter((check) => !isFinding(check));
    const { ok, na } = countStatuses(passing);
    const tally = [ok > 0 && `${formatNumber(ok)} passed`, na > 0 && `${formatNumber(na)} not applicable`];
    return createTable({
        foldedUnder: `Checks: ${tally.filter(Boolean).join(", ")}`,
        items: passing,
        columns: [
            ["Status", ({ status }) => renderStatus(status)],
            ["Check", renderCheckName],
            ["Found", ({ detail }) => escapeText(detail)],
        ],
        priority: PRIORITY.passing,
        noun: "passing check",
    });
}
function renderTools(report) {
    const tools = Object.entries(report.tools);
    return createTable({
        foldedUnder: `Tool versions (${formatNumber(tools.length)})`,
        items: tools,
        columns: [
            ["Tool", ([name]) => escapeText(name, 100)],
            ["Version", ([, tool]) => escapeText(describeToolVersion(tool) ?? "missing", 100)],
            ["Path", ([, { path = "" }]) => formatCode(path)],
            tools.some(([, tool]) => describeOddities(tool)) && ["Note", ([, tool]) => escapeText(describeOddities(tool))],
        ],
        priority: PRIORITY.tools,
        noun: "tool version",
    });
}
/** The system's packages are too many to show. They are in doctor.json. */
function renderInventory({ inventory }) {
    return createTable({
        foldedUnder: "What this machine has",
        items: [inventory?.machine, inventory?.tools].flatMap((values) => Object.entries(values ?? {})),
        columns: [
            ["Name", ([name]) => escapeText(name, 100)],
            ["Found", ([, value]) => escapeText(value, 100)],
        ],
        priority: PRIORITY.passing,
        noun: "inventory row",
    });
}
function describeOddities({ available, note, allPaths = [] }) {
    const hiddenCopies = allPaths.length > 1 && `hides ${allPaths.slice(1).join(", ")}`;
    return [available && note, hiddenCopies].filter(Boolean).join("; ");
}

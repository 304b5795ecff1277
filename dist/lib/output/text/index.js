import { isFinding } from "../../report/status.js";
import { escapeForLog } from "../../wording/log.js";
import { shortenToLine } from "../../wording/shorten.js";
import { groupByCause } from "../causes.js";
import { summarizeChanges } from "../changes.js";
import { alignColumns } from "../columns.js";
import { listFindingRows, listShownChecks } from "../findings.js";
import { listFooterFacts } from "../footer.js";
import { buildHeadline } from "../headline.js";
import { createLegNamer, describeEarlierAttempts } from "../legs.js";
import { listCommandsInOrder } from "../remedies.js";
import { describeUsage, listUsage } from "../usage.js";
import { compareLegVersions, listVersionRows } from "../versions.js";
import { renderChanges } from "./changes.js";
import { colourByStatus, explainSafeties, renderCheckRows } from "./checks.js";
import { renderCauseGroup } from "./explanation.js";
const MAX_COMMANDS = 50;
/** For a terminal or a log. The headline comes after the evidence, where the eye is when the output stops. */
export function renderText(report, options = {}) {
    const findingRows = listFindingRows(report);
    const passing = options.verbose ? listShownChecks(report).filter((check) => !isFinding(check)) : [];
    const nameLegs = createLegNamer(report.legs);
    const groups = groupByCause(report);
    const { tone, text, remarks = [] } = buildHeadline(report, options);
    const headline = colourByStatus(options, tone, escapeForLog(text));
    const findings = findingRows.slice(0, options.maxChecks).map(({ check }) => check);
    const remedies = [...findings, ...groups.map(({ diagnoses }) => diagnoses[0])].flatMap(({ remedy }) => remedy ?? []);
    const namesJob = groups.length > 1 || report.legs !== undefined;
    const paragraphs = [
        renderCheckRows([...findingRows, ...passing.map(toRow)], options, nameLegs),
        ...groups.flatMap((group) => renderCauseGroup(group, { ...options, nameLegs, namesJob })),
        listUsage(report).map(describeUsage).map(escapeForLog),
        renderDifferences(report),
        report.diagnoses ? [] : renderChanges(summarizeChanges(report.drift), "the baseline", options),
        explainSafeties(remedies),
        [headline, ...remarks.map(escapeForLog), escapeForLog(listFooterFacts(report).join(" · "))].filter(Boolean),
        // In a job, the fix belongs in the workflow, and the machine is gone before anyone could type a command.
        report.ci || report.legs ? [] : renderCommands(findings),
    ];
    const texts = paragraphs.filter((lines) => lines.length > 0).map((lines) => lines.join("\n").trimEnd());
    return `${texts.join("\n\n")}\n`;
}
/** Only the lines of these checks. */
export function renderChecks(checks, options) {
    return renderCheckRows(checks.map(toRow), options, createLegNamer()).join("\n");
}
function toRow(check) {
    return { check, labels: [] };
}
function renderDifferences(report) {
    if (!report.legs)
        return [];
    const nameLegs = createLegNamer(report.legs);
    const rows = listVersionRows(compareLegVersions(report.legs).differing);
    const table = alignColumns(rows.map(({ name, version, labels }) => [shortenToLine(name, 60), version, nameLegs(labels)]));
    const lines = rows.length > 0 ? ["What differs between legs:", ...table.map((line) => `  ${line}`)] : [];
    const earlierAttempts = describeEarlierAttempts(report);
    if (earlierAttempts)
        lines.push(earlierAttempts);
    return lines.map(escapeForLog);
}
function renderCommands(findings) {
    const commands = listCommandsInOrder(findings).slice(0, MAX_COMMANDS);
    if (commands.length === 0)
        return [];
    const heading = commands.length === 1 ? "The command to run:" : "The commands to run, in order:";
    return [heading, ...commands.map((command) => escapeForLog(`  ${shortenToLine(command, 2000)}`))];
}

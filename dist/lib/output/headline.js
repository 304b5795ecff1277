import { getOwn } from "../parsing/json.js";
import { isExplanation, isLegCheck } from "../report/legs.js";
import { isFinding } from "../report/status.js";
import { EXIT_CANCELLED, EXIT_REFUSED } from "../report/verdict.js";
import { formatCount, formatList, formatNumber } from "../wording/phrases.js";
import { shortenToLine } from "../wording/shorten.js";
import { describeCauses, groupByCause } from "./causes.js";
import { listFindingRows } from "./findings.js";
import { describeNotChecked, hasCheckedProject } from "./not-checked.js";
const MAX_NAMED_FINDINGS = 3;
/** What it means when a tool in this state is a finding. */
const TOOL_FAULTS = {
    ok: "is not the wanted version",
    missing: "is missing",
    broken: "is broken",
    "timed-out": "gave no answer",
    "no-version": "gives no version",
    "fetched-on-first-use": "is not downloaded yet",
    "not-started": "was not asked in time",
};
/** Why the job failed, where the report explains that. Otherwise the verdict, its reason and what it does not cover. */
export function buildHeadline(report) {
    const { verdict, counts, diagnoses = [] } = report;
    if (verdict.exitCode === EXIT_CANCELLED)
        return { tone: "unknown", text: describeCancellation(report) };
    // The legs of a merged report may pass their checks, and their jobs still fail in a later step.
    if (diagnoses.length > 0 && (isExplanation(report) || verdict.passed))
        return { tone: "error", text: describeCauses(groupByCause(report)) };
    // An explanation without a diagnosis has one check, which says that no job failed or why that is not known.
    const [check] = report.checks;
    if (isExplanation(report))
        return { tone: check?.status ?? "na", text: shortenToLine(check?.detail ?? describeCauses([]), 500) };
    if (verdict.exitCode === EXIT_REFUSED && counts.error === 0)
        return { tone: "error", text: "Failed: a file that was asked for could not be written" };
    const { tone, text } = describeVerdict(report);
    const notChecked = describeNotChecked(report);
    return { tone, text: notChecked ? `${text}. Not checked: ${notChecked}` : text };
}
function describeVerdict(report) {
    if (!report.verdict.passed)
        return { tone: "error", text: describeFailure(report) };
    if (!report.checks.some(isFinding))
        return { tone: "ok", text: describeCleanPass(report) };
    const caveat = hasCheckedProject(report) ? "" : ". Nothing of the project was checked";
    return { tone: "warn", text: describePassWithFindings(report) + caveat };
}
function describeCancellation({ checks }) {
    const unfinishedCount = checks.filter(({ cancelled }) => cancelled).length;
    if (unfinishedCount === 0)
        return "Cancelled: the run was stopped";
    return `Cancelled: ${formatCount(unfinishedCount, "check")} did not finish`;
}
function describeFailure(report) {
    const rows = listFindingRows(report);
    if (report.counts.error === 0)
        return `Failed${describeLegShare(report, isFinding)} under fail-on: warn: ${nameFindings(report, rows)}`;
    const isError = ({ status }) => status === "error";
    const errors = rows.filter(({ check }) => isError(check));
    const extent = describeLegShare(report, isError) || ` with ${formatCount(report.counts.error, "error")}`;
    return `Failed${extent}: ${nameFindings(report, errors)}`;
}
function describePassWithFindings(report) {
    const { counts, legs } = report;
    const tally = [
        counts.error > 0 && formatCount(counts.error, "error"),
        counts.unknown > 0 && `${formatNumber(counts.unknown)} unknown`,
        counts.warn > 0 && formatCount(counts.warn, "warning"),
    ];
    const extent = legs ? `findings${describeLegShare(report, isFinding)}` : tally.filter(Boolean).join(", ");
    const policy = counts.error > 0 ? " under fail-on: never" : "";
    return `Passed with ${extent}${policy}: ${nameFindings(report, listFindingRows(report))}`;
}
function describeCleanPass(report) {
    const { counts, legs, drift } = report;
    const changeCount = drift?.changes.length ?? 0;
    const changes = drift && `${changeCount > 0 ? formatCount(changeCount, "change") : "no change"} since the baseline`;
    if (counts.ok === 0)
        return `Passed: ${changes ?? "there was nothing to check"}`;
    const passing = describePassing(counts.ok, legs ? "leg" : "check");
    const suffix = changes ? `, with ${changes}` : "";
    if (hasCheckedProject(report))
        return `Passed: ${passing}${suffix}`;
    if (legs)
        return `Passed: ${passing}, but nothing of the project was checked`;
    return `Passed${suffix}, but only the machine was checked, and nothing of the project`;
}
function describePassing(count, noun) {
    if (count === 1)
        return `1 ${noun} is ok`;
    return count === 2 ? `both ${noun}s are ok` : `all ${formatCount(count, noun)} are ok`;
}
/** ` in 3 of 40 legs`, or nothing. */
function describeLegShare({ legs, checks }, isCounted) {
    const count = checks.filter((check) => isLegCheck(check) && isCounted(check)).length;
    return legs && count > 0 ? ` in ${formatNumber(count)} of ${formatCount(legs.length, "leg")}` : "";
}
/** Only what the findings are about: their rows give the proof. */
function nameFindings(report, rows) {
    const reportsByLabel = new Map(report.legs?.map((leg) => [leg.label, leg.report]));
    const names = rows.map(({ check, labels: [label = ""] }) => nameFinding(check, reportsByLabel.get(label) ?? report));
    return formatList([...new Set(names)], MAX_NAMED_FINDINGS) || "see doctor.json";
}
function nameFinding({ title, decidedBy }, { tools }) {
    const name = shortenToLine(title, 60);
    const tool = decidedBy === "tools" ? getOwn(tools, title) : undefined;
    const state = tool?.available === false ? "missing" : tool?.state;
    const fault = state && TOOL_FAULTS[state];
    return fault ? `${name} ${fault}` : name;
}

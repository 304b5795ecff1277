import { groupBy } from "../group-by.js";
import { formatList, formatNumber } from "../wording/phrases.js";
import { shortenToLine } from "../wording/shorten.js";
const MAX_REASONS = 3;
const MAX_NAMES = 4;
const UNUSED_REASON = "not used by this job";
/** What was passed over. The tools that this job does not use are given apart, since most jobs of a monorepo have some. */
export function describeNotChecked(report) {
    const omissions = listChecksByJob(report).flatMap(listOmissions);
    return {
        relevant: describeOmissions(omissions.filter(({ why }) => why !== UNUSED_REASON)),
        unused: describeOmissions(omissions.filter(({ why }) => why === UNUSED_REASON)),
    };
}
/** `ruby 3.4, go 1.22 (not installed); db (did not run)`, or undefined if there is none. */
function describeOmissions(omissions) {
    const groups = [...groupBy(omissions, ({ why }) => why)];
    const phrases = groups.slice(0, MAX_REASONS).map(([why, members]) => {
        const names = new Set(members.map(({ what }) => shortenToLine(what, 40)));
        return `${formatList([...names], MAX_NAMES)} (${shortenToLine(why, 60)})`;
    });
    const others = new Set(groups.slice(MAX_REASONS).flatMap(([, members]) => members.map(({ what }) => what)));
    if (others.size > 0)
        phrases.push(`and ${formatNumber(others.size)} more`);
    return phrases.join("; ") || undefined;
}
/** Whether any check was decided besides those of the machine's disk and memory, which every run has. */
export function hasCheckedProject(report) {
    const checks = listChecksByJob(report).flat();
    return checks.some(({ status, decidedBy }) => status !== "na" && decidedBy !== "host");
}
function listChecksByJob({ checks, legs }) {
    return legs ? legs.map(({ report }) => report.checks) : [checks];
}
/** A pin that was passed over hides nothing where the `needs` pack decided the same tool. */
function listOmissions(checks) {
    const decidedNeeds = checks.filter(({ decidedBy, status }) => decidedBy === "needs" && status !== "na");
    const coveredPinIds = new Set(decidedNeeds.map(({ id }) => id.replace(/^need-/, "pin-")));
    return checks.filter(({ id }) => !coveredPinIds.has(id)).flatMap(findOmission);
}
function findOmission({ status, severity, title, notChecked, sameCauseAs }) {
    if (status !== "na" || sameCauseAs)
        return [];
    if (notChecked)
        return [notChecked];
    return severity === "blocking" ? [{ what: title, why: "did not run" }] : [];
}

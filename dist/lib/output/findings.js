import { groupBy } from "../group-by.js";
import { isCauseCheck } from "../report/cause-checks.js";
import { getLegStatus, isLegCheck } from "../report/legs.js";
import { isFinding, listFindings, STATUS_RANK } from "../report/status.js";
import { formatLocation, formatNumber } from "../wording/phrases.js";
/** A finding with more wordings than this, as when each names its leg's own path, is shown by its first. */
const MAX_WORDINGS = 3;
const LINES_SHOWN = { first: 3, last: 6 };
/** The checks that get a row. A diagnosis is shown in full, so its own check has none. */
export function listShownChecks({ checks, diagnoses }) {
    return diagnoses ? checks.filter((check) => !isCauseCheck(check)) : checks;
}
/** The findings, the worst first. In a merged report they are the legs' own, each once however many legs share it. */
export function listFindingRows(report) {
    const findings = listShownChecks(report).filter(isFinding);
    const selectedLabels = new Set(report.checks.filter(isLegCheck).map(({ evidence }) => evidence?.leg));
    const legs = (report.legs ?? []).filter(({ label }) => selectedLabels.has(label));
    const labelsWithCause = new Set(legs.filter(hasFindingForStatus).map(({ label }) => label));
    const ownFindings = findings.filter((check) => !isLegCheck(check) || !labelsWithCause.has(check.evidence?.leg));
    const rows = [...groupLegFindings(legs), ...ownFindings.map((check) => ({ check, labels: [] }))];
    return rows.sort((a, b) => STATUS_RANK[b.check.status] - STATUS_RANK[a.check.status]);
}
/** What to show of a check's `findings`. A list matters most at its start, and a command's output at its end. */
export function selectFindingLines({ detail, findings = [] }) {
    if (findings.length === 1 && detail.includes(findings[0] ?? ""))
        return [];
    const hiddenCount = findings.length - LINES_SHOWN.first - LINES_SHOWN.last;
    if (hiddenCount < 2)
        return findings;
    return [
        ...findings.slice(0, LINES_SHOWN.first),
        `(${formatNumber(hiddenCount)} more in doctor.json)`,
        ...findings.slice(-LINES_SHOWN.last),
    ];
}
/** A check's `location`, unless its detail opens with it. */
export function selectLocation({ detail, location }) {
    return location && detail.startsWith(`${formatLocation(location.file, location.line)} `) ? undefined : location;
}
/** A leg can fail with no error of its own, as under `fail-on: warn`. Only the leg's check then says why. */
function hasFindingForStatus({ report }) {
    const status = getLegStatus(report);
    return report.checks.some((check) => check.status === status);
}
function groupLegFindings(legs) {
    const findings = legs.flatMap(({ label, report }) => listFindings(report.checks).map((check) => ({ label, check })));
    return [...groupBy(findings, ({ check }) => `${check.status} ${check.id}`).values()].flatMap((sameCheck) => {
        const wordings = [...groupBy(sameCheck, ({ check }) => check.detail).values()];
        const groups = wordings.length > MAX_WORDINGS ? [sameCheck] : wordings;
        return groups.map((group) => ({ check: group[0].check, labels: group.map(({ label }) => label) }));
    });
}

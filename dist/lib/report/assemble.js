import { groupBy } from "../group-by.js";
import { formatList } from "../wording/phrases.js";
import { redactAll } from "./redact.js";
import { clusterRemedies } from "./remedies.js";
import { countStatuses, getWorstStatus, listFindings } from "./status.js";
import { decide } from "./verdict.js";
/** The only way to make a report, so that no output can be reached without redaction and the verdict. */
export function assembleReport(draft, policy, redact) {
    const redacted = redactAll(draft, redact);
    const { checks, verdict } = decide(redacted.checks, policy);
    const derived = {
        schemaVersion: 1,
        status: getWorstStatus(checks),
        repositoryStatus: getWorstStatus(checks.filter(({ scope }) => scope === "repository")),
        verdict,
        counts: countStatuses(checks),
        summary: summarizeGroups(checks),
        checks,
        remedyClusters: clusterRemedies(checks),
    };
    // `derived` sets the order of the members, and then replaces what a report taken in had concluded.
    return Object.assign({ ...derived }, redacted, derived);
}
function summarizeGroups(checks) {
    return [...groupBy(checks, ({ decidedBy }) => decidedBy)].map(([group, members]) => {
        const findingIds = listFindings(members).map(({ id }) => id);
        const line = `${group}: ${getWorstStatus(members)}`;
        return findingIds.length > 0 ? `${line} - ${formatList(findingIds, 3)}` : line;
    });
}

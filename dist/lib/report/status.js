export const STATUSES = ["ok", "warn", "error", "na", "unknown"];
export const SEVERITIES = ["blocking", "advisory"];
export const SCOPES = ["runner", "repository"];
/** From the least reach to the most. */
export const SAFETIES = ["read-only", "local-write", "global-install", "network"];
export const CHANGE_KINDS = ["tool", "check", "image", "package", "action", "container", "machine", "env"];
export const STATUS_RANK = { na: -1, ok: 0, warn: 1, unknown: 2, error: 3 };
/** The worst of several, ignoring `na`; of none it is `ok`. */
export function getWorstStatus(items) {
    return items.reduce((status, item) => (STATUS_RANK[item.status] > STATUS_RANK[status] ? item.status : status), "ok");
}
/** Whether this asks for someone's attention. */
export function isFinding({ status }) {
    return STATUS_RANK[status] > STATUS_RANK.ok;
}
/** Whether a finding is one that `comment: findings` and a leg's status count. */
export function isCountedFinding(check) {
    return isFinding(check) && (check.status === "error" || !check.informational);
}
/** The findings, errors first and otherwise in their order. */
export function listFindings(items) {
    return items.filter(isFinding).sort((a, b) => STATUS_RANK[b.status] - STATUS_RANK[a.status]);
}
export function countStatuses(items) {
    const counts = { ok: 0, warn: 0, error: 0, na: 0, unknown: 0 };
    for (const { status } of items)
        counts[status]++;
    return counts;
}

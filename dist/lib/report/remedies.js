import { groupBy } from "../group-by.js";
import { SAFETIES } from "./status.js";
export function createRemedy(safety, description, command = null) {
    return { description, command, safety };
}
/** The tier that reaches furthest. */
export function getHighestSafety(remedies) {
    return SAFETIES.findLast((tier) => remedies.some(({ safety }) => safety === tier)) ?? "read-only";
}
/** One entry for each command that would fix something, so that it is run once. The first description wins. */
export function clusterRemedies(checks) {
    const fixes = checks.flatMap(({ id, remedy }) => remedy?.command ? [{ ...remedy, command: remedy.command, id }] : []);
    return [...groupBy(fixes, ({ command }) => command)].map(([command, members]) => ({
        command,
        safety: getHighestSafety(members),
        checkIds: members.map(({ id }) => id),
        description: members[0].description,
    }));
}

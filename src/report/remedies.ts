import { groupBy } from "../group-by.js";
import type { CheckRecord, Remedy, Report } from "./schema.js";
import { SAFETIES, type Safety } from "./status.js";

export function createRemedy(safety: Safety, description: string, command: string | null = null): Remedy {
  return { description, command, safety };
}

/** The tier that reaches furthest. */
export function getHighestSafety(remedies: readonly { safety: Safety }[]): Safety {
  return SAFETIES.findLast((tier) => remedies.some(({ safety }) => safety === tier)) ?? "read-only";
}

/** One entry for each command that would fix something, so that it is run once. The first description wins. */
export function clusterRemedies(checks: readonly Pick<CheckRecord, "id" | "remedy">[]): Report["remedyClusters"] {
  const fixes = checks.flatMap(({ id, remedy }) =>
    remedy?.command ? [{ ...remedy, command: remedy.command, id }] : [],
  );
  return [...groupBy(fixes, ({ command }) => command)].map(([command, members]) => ({
    command,
    safety: getHighestSafety(members),
    checkIds: members.map(({ id }) => id),
    description: members[0].description,
  }));
}

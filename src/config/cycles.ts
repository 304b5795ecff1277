import { shortenToLine } from "../wording/shorten.js";

/** The circles among `needs`, each with one member and in words. Without recursion, since a chain may be very long. */
export function findCycles<T extends { id: string; needs?: readonly string[] }>(
  checks: readonly T[],
): { first: T; text: string }[] {
  const byId = new Map(checks.map((check) => [check.id, check]));
  const seen = new Set<T>();
  const cycles: { first: T; text: string }[] = [];
  for (const start of checks) {
    const trail: { check: T; next: number }[] = [];
    const depthOf = new Map<T, number>();
    const enter = (check: T) => {
      seen.add(check);
      depthOf.set(check, trail.push({ check, next: 0 }) - 1);
    };
    if (!seen.has(start)) enter(start);
    for (let step = trail.at(-1); step; step = trail.at(-1)) {
      const id = step.check.needs?.[step.next++];
      const needed = id === undefined ? undefined : byId.get(id);
      const depth = needed && depthOf.get(needed);
      if (id === undefined) {
        depthOf.delete(step.check);
        trail.pop();
      } else if (needed && depth !== undefined) {
        const ids = trail.slice(depth, depth + 30).map(({ check }) => check.id);
        cycles.push({
          first: needed,
          text: `these checks wait for each other in a circle: ${shortenToLine([...ids, id].join(" → "))}`,
        });
      } else if (needed && !seen.has(needed)) enter(needed);
    }
  }
  return cycles;
}

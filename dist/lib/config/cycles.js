import { shortenToLine } from "../wording/shorten.js";
const MAX_IDS_SHOWN = 30;
/** Finds the circles among `needs`. It searches depth first without recursion, since a chain may be very long. */
export function findCycles(checks) {
    const byId = new Map(checks.map((check) => [check.id, check]));
    const visited = new Set();
    const cycles = [];
    /** The checks from the start of the search to where it stands, each with the index of its next need. */
    const trail = [];
    const placeInTrail = new Map();
    function enter(check) {
        visited.add(check);
        placeInTrail.set(check, trail.length);
        trail.push({ check, nextNeed: 0 });
    }
    function follow(needed) {
        const place = placeInTrail.get(needed);
        if (place === undefined) {
            if (!visited.has(needed))
                enter(needed);
            return;
        }
        const ids = trail.slice(place, place + MAX_IDS_SHOWN).map(({ check }) => check.id);
        const circle = shortenToLine([...ids, needed.id].join(" → "));
        cycles.push({ first: needed, text: `these checks wait for each other in a circle: ${circle}` });
    }
    for (const start of checks) {
        if (!visited.has(start))
            enter(start);
        for (let step = trail.at(-1); step; step = trail.at(-1)) {
            const neededId = step.check.needs?.[step.nextNeed++];
            if (neededId === undefined) {
                placeInTrail.delete(step.check);
                trail.pop();
                continue;
            }
            const needed = byId.get(neededId);
            if (needed)
                follow(needed);
        }
    }
    return cycles;
}

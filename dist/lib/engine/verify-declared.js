import { findCycles } from "../config/cycles.js";
import { DoctorError } from "../errors.js";
import { isDriftId } from "../report/ids.js";
import { suggestNearest } from "../wording/suggest.js";
/** Suggesting the nearest id is slow, so the search stops here. */
const MAX_MISTAKES = 100;
/**
 * Throws for the mistakes that show only when the config's and a library caller's checks stand beside the built-in ones:
 * an id that is taken, a `needs` that names nothing, and a circle.
 */
export function verifyDeclaredChecks(declared, builtIn, listOtherIds) {
    if (declared.length === 0)
        return;
    const mistakes = [];
    const addMistake = (check, message) => mistakes.push(`${check.where ?? `check ${check.id}`}: ${message}`);
    const ids = new Set(builtIn.map(({ id }) => id));
    for (const check of declared) {
        if (ids.has(check.id))
            addMistake(check, `duplicate id "${check.id}": another check has it`);
        ids.add(check.id);
    }
    // Drift is decided after every check has run, so nothing can wait for it.
    for (const id of listOtherIds())
        if (!isDriftId(id))
            ids.add(id);
    for (const check of declared) {
        for (const need of check.needs ?? []) {
            if (ids.has(need) || mistakes.length >= MAX_MISTAKES)
                continue;
            addMistake(check, `needs: no check has the id "${need}".${suggestNearest(need, ids)}`);
        }
    }
    for (const { first, text } of findCycles(declared))
        addMistake(first, `needs: ${text}`);
    if (mistakes.length > 0)
        throw new DoctorError("E_CONFIG", mistakes.join("\n"));
}

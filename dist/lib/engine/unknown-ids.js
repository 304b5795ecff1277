import { DoctorError } from "../errors.js";
import { isOpenPackId, PACK_NAMES, PACKS } from "../options/packs.js";
import { findReservedPrefix, isDriftId, matchesId } from "../report/ids.js";
import { shortenToLine } from "../wording/shorten.js";
import { isOneEditAway, suggestNearest } from "../wording/suggest.js";
const MAX_TYPOS_SHOWN = 20;
const INVENTORY_HINT = ' The inventory makes no check. To turn it off, name the other packs: "packs: host, pins, needs", or --pack host,pins,needs.';
/**
 * Throws for an id in `only`, `skip` or `promote` that this configuration can never produce. It would otherwise run
 * nothing, or promote nothing, and pass. `listOtherIds` gives the ids that another machine or commit could have.
 */
export function rejectUnknownIds(settings, presentChecks, listOtherIds) {
    const { only, skip, promote, hasBaseline } = settings;
    const selectors = [...only, ...[...skip, ...promote].filter((selector) => !mayMatchNothing(selector, settings))];
    if (selectors.length === 0)
        return;
    const presentIds = presentChecks.map(({ id }) => id);
    const possibleIds = [...presentIds, ...listOtherIds()];
    const idsWithoutDrift = [...presentIds, ...possibleIds.filter((id) => !isDriftId(id))];
    const idsOfThisJob = hasBaseline ? possibleIds : idsWithoutDrift;
    const isKnown = ({ pattern, origin }) => {
        // Jobs share a config file, and another of them may have a baseline.
        const candidates = origin === "config" ? possibleIds : idsOfThisJob;
        if (pattern === "*" || candidates.some((id) => matchesId(pattern, id)))
            return true;
        // Such a pack may give any id, but one that is a letter away from a declared check's was meant for that check.
        return isOpenPackId(pattern, settings.packs) && !settings.checks.some(({ id }) => isOneEditAway(pattern, id));
    };
    const typos = selectors.filter((selector) => !isKnown(selector)).slice(0, MAX_TYPOS_SHOWN);
    if (!typos[0])
        return;
    const lines = typos.map((typo) => describeTypo(typo, idsOfThisJob, presentIds, hasBaseline));
    throw new DoctorError(typos[0].origin === "config" ? "E_CONFIG" : "E_USAGE", lines.join("\n"));
}
/** Several jobs may share their settings. A whole family of ids may be empty in one, or a pack be off in it. */
function mayMatchNothing({ pattern, origin }, { packsOff }) {
    if (namesInventory(pattern))
        return false;
    const prefixes = [findReservedPrefix(pattern), ...PACK_NAMES.map((name) => PACKS[name].idPrefix)];
    if (prefixes.some((prefix) => prefix && pattern === `${prefix}*`))
        return true;
    return origin === "config" && packsOff.some((name) => pattern.startsWith(PACKS[name].idPrefix ?? ""));
}
function namesInventory(pattern) {
    return /^inventory(?:$|[-*])/.test(pattern);
}
function describeTypo({ pattern, where }, knownIds, presentIds, hasBaseline) {
    let hint = suggestNearest(pattern, knownIds, presentIds);
    if (isDriftId(pattern) && !hasBaseline)
        hint = " Drift needs a baseline.";
    if (namesInventory(pattern))
        hint = INVENTORY_HINT;
    const rule = pattern.startsWith("pin-") ? " Where any tool is declared, only declared tools' pins are checked." : "";
    return `${where}: no check of this configuration matches "${shortenToLine(pattern, 80)}".${hint}${rule}`;
}

import { formatList } from "./phrases.js";
import { stripControlCodes } from "./shorten.js";
import { formatDuration } from "./units.js";
/** Text that a runner cannot take for a command. It obeys `::` after any indentation, and `##[` anywhere. */
export function escapeForLog(text) {
    return stripControlCodes(text)
        .replace(/^([^\S\n]*):(?=:)/gm, "$1: ")
        .replace(/##(?=(vso|teamcity)?\[)/gi, "## ");
}
/** What a slow run is waiting for. */
export function describeWaiting(ids, elapsedMs) {
    return escapeForLog(`Waiting for ${formatList(ids, 5)} (${formatDuration(Math.round(elapsedMs / 1000) * 1000)})`);
}

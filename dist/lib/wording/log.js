import { stripControlCodes } from "./shorten.js";
/** Text that a runner cannot take for a command. It obeys `::` after any indentation, and `##[` anywhere. */
export function escapeForLog(text) {
    return stripControlCodes(text)
        .replace(/^([^\S\n]*):(?=:)/gm, "$1: ")
        .replace(/##(?=(vso|teamcity)?\[)/gi, "## ");
}

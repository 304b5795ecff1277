import { parseRange } from "../../tools/range.js";
import { shortenToLine } from "../../wording/shorten.js";
export const ANY_VERSION = { accepts: () => true };
export const NOT_COMPARABLE = {};
export function isPin(entry) {
    return "choices" in entry;
}
export function isFault(entry) {
    return "fault" in entry;
}
/** Undefined for text that is no range. */
export function parseRangeChoice(text, options) {
    const range = parseRange(text, options);
    return range && { accepts: range.accepts };
}
/** A pin with a single choice, or a fault if its text gave none. */
export function createEntry(pin, choice) {
    return choice ? { ...pin, choices: [choice] } : createVersionFault(pin.name, pin.text, pin.line);
}
/** The fault of a value that should have been a version of the tool `name`. */
export function createVersionFault(name, value, line) {
    const tool = shortenToLine(name, 60);
    if (typeof value !== "string")
        return { name, fault: `the version of ${tool} must be text in quotes`, line };
    return { name, fault: `"${shortenToLine(value, 60)}" is not a version of ${tool}`, line };
}

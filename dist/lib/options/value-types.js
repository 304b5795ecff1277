// An option's value always arrives as text, whether from an input, a flag or the library. These types read that text.
import { shortenToLine } from "../wording/shorten.js";
import { DURATION_HINT, parseDuration } from "../wording/units.js";
export const plainText = { kind: "text", read: (text) => text.trim() };
export const onOrOff = defineValueType("switch", parseSwitch, "true or false");
export const duration = defineValueType("duration", parseDuration, DURATION_HINT);
export const lineList = { kind: "list", read: splitLines };
export const selectorList = {
    kind: "ids",
    read: (text, { name }) => splitWords(text)?.map((pattern) => ({ pattern, where: name, origin: "option" })),
};
/** A type whose `parse` gives undefined for bad text. `expected` completes the message `"x" is not …`. */
export function defineValueType(kind, parse, expected) {
    return {
        kind,
        read: (text, { reject }) => parse(text.trim()) ?? reject(`"${shortenToLine(text, 80)}" is not ${expected}`),
    };
}
export function defineChoiceType(choices) {
    const findChoice = (text) => choices.find((choice) => choice === text.toLowerCase());
    return { ...defineValueType("choice", findChoice, `one of ${choices.join(", ")}`), choices };
}
export function defineChoiceListType(choices) {
    return {
        kind: "list",
        choices,
        read(text, option) {
            const chosen = splitWords(text)?.map((word) => defineChoiceType(choices).read(word, option));
            return chosen && [...new Set(chosen)];
        },
    };
}
export function parseSwitch(text) {
    if (/^(true|yes|on)$/i.test(text))
        return true;
    if (/^(false|no|off)$/i.test(text))
        return false;
    return undefined;
}
export function parseCount(text) {
    return /^[1-9]\d{0,8}$/.test(text) ? Number(text) : undefined;
}
/** People write a list in a workflow as they would in YAML, with bullets and comments. */
function splitLines(text) {
    return text
        .split(/[\r\n]+/)
        .map((line) => line.trim().replace(/^- +/, ""))
        .filter((line) => line !== "" && !line.startsWith("#"));
}
/** Undefined for a list that holds only comments, which is the same as none being given. */
export function splitWords(text) {
    const words = splitLines(text)
        .flatMap((line) => line.replace(/\s#.*/s, "").split(/[\s,"'[\]]+/))
        .filter(Boolean);
    return words.length > 0 ? words : undefined;
}

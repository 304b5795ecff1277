import { UNKNOWN } from "../unknown.js";
const MAX_WORD_LENGTH = 64 * 1024;
/** Marks where the value of an unquoted variable falls apart into several words. */
const BREAK = "\uE001";
/** The arguments that a word becomes: none for an empty variable, several for one with spaces. */
export function expandWord(word, variables) {
    const text = expandParts(word, variables, true);
    const isQuotedEmpty = text === "" && /["']/.test(word.text);
    return isQuotedEmpty ? [""] : text.split(BREAK).filter(Boolean);
}
/** The value of a word that is not split, as on the right of an assignment. */
export function expandValue(word, variables) {
    return expandParts(word, variables, false);
}
function expandParts({ parts, value }, variables, splits) {
    return parts ? joinParts(parts, variables, splits) : value;
}
function joinParts(parts, variables, splits) {
    let text = "";
    for (const part of parts) {
        text += expandPart(part, variables, splits);
        if (text.length > MAX_WORD_LENGTH)
            return UNKNOWN;
    }
    return text;
}
function expandPart(part, variables, splits) {
    const lookUp = (name) => {
        const value = variables.get(name) ?? UNKNOWN;
        return splits ? value.replace(/\s+/g, BREAK) : value;
    };
    switch (part.type) {
        case "Literal":
        case "SingleQuoted":
        case "AnsiCQuoted":
        case "Glob":
            return part.value;
        case "DoubleQuoted":
            return joinParts(part.parts, variables, false);
        case "SimpleExpansion":
            return lookUp(part.text.slice(1));
        case "ParameterExpansion":
            return part.operation || part.prefix || part.index ? UNKNOWN : lookUp(part.parameter);
        default:
            return UNKNOWN;
    }
}

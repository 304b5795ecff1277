import { shortenToLine } from "../wording/shorten.js";
import { isObject } from "./json.js";
/** The `error` member of a JSON answer, which is `{code, message}` or a string. */
export function describeError(error) {
    const { code, message } = isObject(error) ? error : { code: undefined, message: error };
    const words = [code, message].filter((part) => typeof part === "number" || (typeof part === "string" && part));
    return {
        detail: shortenToLine(words.join(": "), 1000) || "no reason given",
        evidence: isObject(error) ? error : null,
    };
}

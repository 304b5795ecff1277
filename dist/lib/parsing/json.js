export function isObject(value) {
    return typeof value === "object" && value !== null && !Array.isArray(value);
}
/** The value that `text` holds, or undefined if it is not JSON. */
export function tryParseJson(text) {
    try {
        return JSON.parse(text);
    }
    catch {
        return undefined;
    }
}
/** A document as every format prints it: two-space indentation and a final newline. */
export function formatJson(value) {
    // A runner obeys `##[` anywhere in a log line. The escape reads back as the same string.
    return `${JSON.stringify(value, null, 2).replace(/##(?=(vso)?\[)/g, "#\\u0023")}\n`;
}
/** A member under a name from outside, which may be `constructor` or `__proto__`. */
export function getOwn(object, key) {
    return object && Object.hasOwn(object, key) ? object[key] : undefined;
}
/** An object, or an empty one in place of anything else. */
export function asObject(value) {
    return isObject(value) ? value : {};
}

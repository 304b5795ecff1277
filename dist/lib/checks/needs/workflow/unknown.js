/** Stands in a script, a word or a path for text that only the running job will know. A shell reads it as a letter. */
export const UNKNOWN = "\uE000";
export function isKnown(text) {
    return !text.includes(UNKNOWN);
}

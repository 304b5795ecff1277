export function asText(value) {
    return typeof value === "string" ? value : null;
}
/** A string with more than space in it. */
export function asNonBlankText(value) {
    return typeof value === "string" && value.trim() !== "" ? value : null;
}

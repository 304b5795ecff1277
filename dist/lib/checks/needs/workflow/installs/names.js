/** The words of a table's cell. */
export function splitNames(text) {
    return text.split(/\s+/).filter(Boolean);
}
/** A name without its version: `python` for `python3.12`, `gcc` for `gcc-13`, `libssl` for `libssl3`. */
export function getFamily(name) {
    let end = name.length;
    while (end > 1 && "0123456789.-".includes(name.charAt(end - 1)))
        end--;
    return name.slice(0, end).toLowerCase();
}
/** Turns rows of `"key key": value` into a map with an entry for each key. */
export function indexRows(rows) {
    return new Map(Object.entries(rows).flatMap(([keys, value]) => splitNames(keys).map((key) => [key, value])));
}
/** Like `indexRows`, for looking names up by their family. */
export function indexFamilies(rows) {
    return new Map([...indexRows(rows)].map(([name, value]) => [getFamily(name), value]));
}

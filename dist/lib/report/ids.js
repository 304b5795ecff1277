export const ID_PATTERN = /^[a-z][a-z0-9-]*$/;
/** The prefix of a built-in family of checks that `id` starts with, if any. */
export function findReservedPrefix(id) {
    return /^(tool|path|pin|host|drift)-/.exec(id)?.[0];
}
export function isDriftId(id) {
    return id.startsWith("drift-");
}
/** The id of a built-in check on something with a name: `makeId("tool", "g++")` is `tool-gpp`. */
export function makeId(prefix, name) {
    return slugify(`${prefix}-${name}`);
}
/** The ids that a tool of a report may have on another day, besides its `tool-NAME`. */
export function listToolIds(tools) {
    return Object.keys(tools).flatMap((name) => ["path", "pin", "drift"].map((prefix) => makeId(prefix, name)));
}
/** Any name as a valid id. One that is valid already stays as it is. */
export function toId(name) {
    if (ID_PATTERN.test(name))
        return name;
    const slug = slugify(name);
    if (slug === "")
        return "check";
    return ID_PATTERN.test(slug) ? slug : `check-${slug}`;
}
function slugify(name) {
    return name
        .normalize()
        .toLowerCase()
        .replaceAll("+", "p")
        .replace(/[^a-z0-9]+/g, "-")
        .replace(/^-|-$/g, "");
}
/** Returns a function that hands out each id once: a clash gets `-2`, then `-3`. Linear, however many clash. */
export function createIdAllocator(taken = []) {
    const used = new Set(taken);
    const lastSuffix = new Map();
    return (id) => {
        let unique = id;
        let suffix = lastSuffix.get(id) ?? 1;
        while (used.has(unique))
            unique = `${id}-${++suffix}`;
        if (unique !== id)
            lastSuffix.set(id, suffix);
        used.add(unique);
        return unique;
    };
}
/** Whether `id` is `pattern`, in which `*` stands for any text. */
export function matchesId(pattern, id) {
    const [first = "", ...parts] = pattern.split("*");
    const last = parts.pop();
    if (last === undefined)
        return id === pattern;
    if (!id.startsWith(first))
        return false;
    let position = first.length;
    for (const part of parts) {
        const found = id.indexOf(part, position);
        if (found < 0)
            return false;
        position = found + part.length;
    }
    return id.length - last.length >= position && id.endsWith(last);
}
export function matchesAny(patterns, id) {
    return patterns.some((pattern) => matchesId(pattern, id));
}

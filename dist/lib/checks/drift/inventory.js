import { getToolKey } from "../../tools/list.js";
/** What both inventories know, less the tools that the checks have already compared. */
export function pairInventories(old, current, checkedTools) {
    if (!old || !current)
        return [];
    const checkedKeys = new Set(checkedTools.map(({ name }) => getToolKey(name)));
    const tools = pairValues("tool", toValues(old.tools, old.absent.tools), toValues(current.tools, current.absent.tools));
    return [
        ...tools.filter(({ name }) => !checkedKeys.has(name)),
        ...pairValues("machine", toValues(old.machine), toValues(current.machine)),
        ...pairValues("env", toValues(old.env, old.absent.env), toValues(current.env, current.absent.env)),
        ...pairPackages(old.packages, current.packages),
    ];
}
/** A package database is complete, so a package that only one run has was added or removed. */
function pairPackages(old, current) {
    if (!old || !current)
        return [];
    return pairValues("package", toValues(old, Object.keys(current)), toValues(current, Object.keys(old)));
}
function pairValues(kind, old, current) {
    const pairs = [];
    for (const [name, to] of current) {
        const from = old.get(name);
        if (old.has(name) && (from !== undefined || to !== undefined))
            pairs.push({ kind, name, from, to, source: "inventory" });
    }
    return pairs;
}
function toValues(present, lookedFor = []) {
    const values = new Map(Object.entries(present));
    for (const name of lookedFor)
        if (!values.has(name))
            values.set(name, undefined);
    return values;
}

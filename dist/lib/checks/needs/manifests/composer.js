import { isObject, tryParseJson } from "../../../parsing/json.js";
import { parseJsonDocument } from "../../../parsing/json-document.js";
import { readOptionalFile } from "../../pins/folder.js";
import { createVersionFault } from "../../pins/pin.js";
import { createRangeEntry, MAX_CONSTRAINT_LENGTH } from "./ranges.js";
/** The PHP that composer.json requires. Where it only requires extensions, any version will do. */
export async function readComposerJson(text) {
    const { content, lineOf } = await parseJsonDocument(text);
    const required = getTable(content, "require");
    const key = "php" in required ? "php" : "php-64bit";
    const constraint = required[key];
    if (constraint === undefined) {
        const hasExtension = Object.keys(required).some((name) => name.startsWith("ext-"));
        return hasExtension ? [createRangeEntry("php", "*", "*", lineOf("require"))] : [];
    }
    if (typeof constraint !== "string" || constraint.length > MAX_CONSTRAINT_LENGTH) {
        return [createVersionFault("php", constraint, lineOf("require", key))];
    }
    const alternatives = constraint.split(/\|\|?/).map(translateComposerRange);
    return [createRangeEntry("php", constraint, alternatives.join(" || "), lineOf("require", key))];
}
/** The extensions that the folder's composer.json requires, less those that a package or a setting stands in for. */
export async function readRequiredExtensions(folder) {
    const { content, lineOf } = await parseJsonDocument(await readOptionalFile(folder, "composer.json"));
    const required = Object.keys(getTable(content, "require"));
    const lock = tryParseJson(await readOptionalFile(folder, "composer.lock"));
    const lockedPackages = isObject(lock) && Array.isArray(lock.packages) ? lock.packages.filter(isObject) : [];
    const standIns = new Set(Object.keys(getTable(getTable(content, "config"), "platform")));
    for (const each of [content, ...lockedPackages]) {
        for (const name of Object.keys({ ...getTable(each, "provide"), ...getTable(each, "replace") }))
            standIns.add(name);
    }
    for (const name of required) {
        if (name.startsWith("symfony/polyfill-"))
            standIns.add(name.replace("symfony/polyfill-", "ext-"));
    }
    return required
        .filter((name) => /^ext-[\w.-]{1,60}$/.test(name) && !standIns.has(name))
        .map((name) => ({ name: name.slice("ext-".length).toLowerCase(), line: lineOf("require", name) }));
}
function getTable(object, key) {
    const value = object[key];
    return isObject(value) ? value : {};
}
/** Constraints that must all hold. Composer's `~8.1` is any later 8, and its bare `8.1` is only 8.1.0. */
function translateComposerRange(text) {
    const [, from, to] = /^\s*(\S+) +- +(\S+)\s*$/.exec(text) ?? [];
    if (from && to)
        return `>=${from}, ${getHyphenCeiling(to)}`;
    const constraints = text
        .replace(/([<>=!^~])\s+/g, "$1")
        .replace(/@\w+/g, "")
        .trim()
        .split(/[\s,]+/);
    return constraints.map(translateComposerConstraint).join(", ");
}
function translateComposerConstraint(constraint) {
    const [, operator = "", numbers] = /^(~|==?|<>)?v?(\d+(?:\.\d+)*)(?:-\w+)?$/.exec(constraint) ?? [];
    if (numbers === undefined)
        return constraint;
    if (operator === "~")
        return numbers.includes(".") ? `~=${numbers}` : `~=${numbers}.0`;
    return operator === "<>" ? `!=${numbers}` : `==${numbers}`;
}
/** A partial version at the end of a range takes all that begin with it. */
function getHyphenCeiling(version) {
    const [major, minor, patch] = version.split(".").map(Number);
    if (patch !== undefined || major === undefined)
        return `<=${version}`;
    return minor === undefined ? `<${major + 1}` : `<${major}.${minor + 1}`;
}

import { groupBy } from "../../../group-by.js";
import { isObject } from "../../../parsing/json.js";
import { parseJsonDocument } from "../../../parsing/json-document.js";
import { ANY_VERSION, createEntry, createVersionFault, isPin, NOT_COMPARABLE, parseRangeChoice, } from "../pin.js";
import { readInheritedVersions } from "./volta.js";
/** `engines` also names hosts that are no programs, such as `vscode`, and nothing enforces those. */
export const PACKAGE_JSON_TOOLS = ["node", "npm", "pnpm", "yarn", "bun", "deno"];
const LOCK_FILES = new Map([
    ["npm", ["package-lock.json", "npm-shrinkwrap.json"]],
    ["pnpm", ["pnpm-lock.yaml"]],
    ["yarn", ["yarn.lock"]],
    ["bun", ["bun.lock", "bun.lockb"]],
    ["deno", ["deno.lock"]],
]);
export async function readPackageJson(text, folder) {
    const manifest = await parseJsonDocument(text);
    return [
        await readVolta(manifest, folder),
        readPackageManager(manifest),
        readDevEngines(manifest, "runtime"),
        readDevEngines(manifest, "packageManager"),
        readEngines(manifest, folder),
    ].flat();
}
/** A version that comes from another file is shown on the line of `extends`. */
async function readVolta({ content, lineOf }, folder) {
    const own = isObject(content.volta) ? content.volta : {};
    const { versions, brokenFile } = await readInheritedVersions(own, folder);
    const findLine = (name) => lineOf("volta", name in own ? name : "extends");
    const entries = readVersionTable({ ...versions, ...own }, "volta", findLine);
    if (!brokenFile)
        return entries;
    return entries.concat({
        fault: `volta.extends leads to ${brokenFile}, which is not a JSON object`,
        line: findLine("extends"),
    });
}
/** `engines` often lists every runtime and package manager that would do. The lock file shows which one is in use. */
function readEngines({ content, lineOf }, { names }) {
    const hasLockFile = (tool) => LOCK_FILES.get(tool)?.some((name) => names.has(name)) ?? false;
    const isInUse = (tool) => (tool === "node" ? !hasLockFile("bun") && !hasLockFile("deno") : hasLockFile(tool));
    return readVersionTable(content.engines, "engines", (name) => lineOf("engines", name)).map((entry) => {
        return isPin(entry) ? { ...entry, isRange: true, isOptional: !isInUse(entry.name) } : entry;
    });
}
function readVersionTable(table, member, findLine) {
    if (!isObject(table))
        return [];
    return PACKAGE_JSON_TOOLS.flatMap((name) => {
        const value = table[name];
        const line = findLine(name);
        if (value === undefined || value === null)
            return [];
        if (typeof value !== "string")
            return [createVersionFault(name, value, line)];
        const choice = parseNpmRange(value);
        // Words such as "please-use-pnpm" turn a package manager away on purpose.
        if (!choice && name !== "node" && /^[a-z]{2}/i.test(value))
            return [];
        return [createEntry({ name, text: value || "*", line, member }, choice)];
    });
}
/** Corepack's member: `pnpm@9.12.3+sha512.…`, or a URL in place of the version. */
function readPackageManager({ content, lineOf }) {
    const value = content.packageManager;
    const line = lineOf("packageManager");
    if (value === undefined || value === null || value === "")
        return [];
    const [, name, version] = /^\^?([\w-]+)@([^+]+)/.exec(typeof value === "string" ? value : "") ?? [];
    if (!name || !version)
        return [{ fault: "packageManager must be a name and a version, such as pnpm@9.12.3", line }];
    const choice = /^[a-z]+:/.test(version) ? NOT_COMPARABLE : parseRangeChoice(version);
    return [createEntry({ name, text: version, line, member: "packageManager" }, choice)];
}
/** One object, or a list of alternatives, of which the last says what happens when all fail. */
function readDevEngines({ content, lineOf }, kind) {
    const value = isObject(content.devEngines) ? content.devEngines[kind] : undefined;
    const engines = [value ?? []].flat();
    if (!engines.every(isDevEngine)) {
        const fault = `each devEngines.${kind} needs a name, and any version in quotes`;
        return [{ fault, line: lineOf("devEngines", kind) }];
    }
    const onFail = engines.at(-1)?.onFail;
    if (onFail === "ignore")
        return [];
    const enginesByName = groupBy(engines, ({ name }) => name);
    return [...enginesByName].map(([name, alternatives]) => {
        const [first] = alternatives;
        const key = first.version === undefined ? "name" : "version";
        const path = Array.isArray(value) ? [engines.indexOf(first), key] : [key];
        const line = lineOf("devEngines", kind, ...path);
        const versions = alternatives.map(({ version }) => version || "*");
        const text = versions.join(" or ");
        const choices = versions.map(parseNpmRange);
        if (!choices.every((choice) => choice !== undefined))
            return createVersionFault(name, text, line);
        const pin = { name, text, install: versions[0], choices, line, isRange: true, member: "devEngines" };
        if (onFail !== "download")
            return { ...pin, isOptional: enginesByName.size > 1 };
        // The package manager then fetches a copy of its own, so the one on PATH may be any.
        return { ...pin, text: `${text} or a download`, choices: choices.concat(NOT_COMPARABLE), isOptional: true };
    });
}
function isDevEngine(item) {
    return isObject(item) && typeof item.name === "string" && ["string", "undefined"].includes(typeof item.version);
}
/** npm takes an empty range for any version. A hash after `+` is no part of the version. */
function parseNpmRange(text) {
    if (/^(>=\s*)?[*x]?$/i.test(text.trim()))
        return ANY_VERSION;
    return parseRangeChoice(text.replace(/\+sha\d+\.\S*/, ""));
}

import { isObject } from "../../../parsing/json.js";
import { parseTomlDocument } from "../../../parsing/toml.js";
import { findPinnedTool } from "../families.js";
import { createVersionFault } from "../pin.js";
import { parseManagedChoice } from "../spellings/index.js";
import { removeBackend } from "./mise-backends.js";
/** The other names that mise takes for a system or an architecture. */
const PLATFORM_ALIASES = new Map(Object.entries({ darwin: "macos", win: "windows", x86_64: "x64", amd64: "x64", aarch64: "arm64" }));
/** mise's `[tools]` gives each tool a version, a table that holds one, or a list of either. */
export async function readMise(text, { host }) {
    const toml = await parseTomlDocument(text);
    const { value: tools = {}, line } = toml.get("tools");
    if (!isObject(tools))
        return [{ fault: "tools must be a table", line }];
    return Object.keys(tools).flatMap((key) => readTool(toml, key, host));
}
function readTool(toml, key, host) {
    const { value, line } = toml.get("tools", key);
    const name = removeBackend(key);
    const requests = [value].flat().filter((request) => isForThisMachine(request, host));
    const versions = requests.map(getRequestedVersion);
    if (!versions.every((version) => typeof version === "string"))
        return [createVersionFault(name, value, line)];
    if (versions.includes(""))
        return [createVersionFault(name, "", line)];
    if (versions.length === 0)
        return [];
    const resolvedVersions = versions.map((version) => resolveAlias(toml, key, version));
    const choices = resolvedVersions.map((version) => parseManagedChoice(findPinnedTool(name), version));
    return [{ name, text: versions.join(" or "), install: resolvedVersions[0], choices, line }];
}
/** A request's `os` lists systems, each alone or with an architecture: `linux`, `macos/arm64`. */
function isForThisMachine(request, { platform, arch }) {
    if (!isObject(request) || request.os === undefined)
        return true;
    return [request.os].flat().some((selector) => {
        const words = String(selector).split("/");
        const [wantedPlatform, wantedArch = arch] = words.map((word) => PLATFORM_ALIASES.get(word) ?? word);
        return wantedPlatform === platform && wantedArch === arch;
    });
}
function getRequestedVersion(request) {
    if (!isObject(request))
        return request;
    if (request.version !== undefined)
        return request.version;
    const scope = ["prefix", "ref", "path"].find((key) => typeof request[key] === "string");
    return scope ? `${scope}:${request[scope]}` : "latest";
}
/** `[alias]` is the older name of `[tool_alias]`. */
function resolveAlias(toml, key, version) {
    for (const table of ["tool_alias", "alias"]) {
        const { value } = toml.get(table, key, "versions", version);
        if (typeof value === "string")
            return value;
    }
    return version;
}

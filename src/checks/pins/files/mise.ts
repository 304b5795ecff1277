import { isObject } from "../../../parsing/json.js";
import { pinnedTool } from "../families.js";
import { type Entry, notAVersion } from "../pin.js";
import { managedChoice } from "../spellings.js";
import { type Lookup, readToml } from "./toml.js";
import { withoutBackend } from "./tool-versions.js";

/** `[tools]` gives each tool a version, a table that holds one, or a list of either. */
export function readMise(text: string, platform: string): Entry[] {
  return readToml(text, (at) => {
    const { value: tools = {}, line } = at("tools");
    if (!isObject(tools)) return [{ fault: "tools must be a table", line }];
    return Object.keys(tools).flatMap((key) => readTool(at, key, platform));
  });
}

function readTool(at: Lookup, key: string, platform: string): Entry[] {
  const { value, line } = at("tools", key);
  const name = withoutBackend(key);
  const requests = [value].flat().filter((request) => appliesOn(platform, request));
  const versions = requests.map(versionOf);
  if (!versions.every((version) => typeof version === "string")) return [notAVersion(name, value, line)];
  if (versions.includes("")) return [notAVersion(name, "", line)];
  if (versions.length === 0) return [];
  const tool = pinnedTool(name);
  const choices = versions.map((version) => {
    const alias = at("tool_alias", key, "versions", version).value ?? at("alias", key, "versions", version).value;
    return managedChoice(tool, typeof alias === "string" ? alias : version);
  });
  return [{ name, text: versions.join(" or "), choices, line }];
}

function appliesOn(platform: string, request: unknown): boolean {
  if (!isObject(request) || request.os === undefined) return true;
  const isHere = (os: unknown) => typeof os === "string" && os.replace("darwin", "macos").startsWith(platform);
  return [request.os].flat().some(isHere);
}

function versionOf(request: unknown): unknown {
  if (!isObject(request)) return request;
  const scope = ["prefix", "ref", "path"].find((key) => typeof request[key] === "string");
  return request.version ?? (scope ? `${scope}:${request[scope]}` : "latest");
}

import { readFileOrEmpty } from "../../host/optional-files.js";
import { getPathRules, listFoldersUp } from "../../host/paths.js";
import type { Host } from "../../host/types.js";
import { asObject, tryParseJson } from "../../parsing/json.js";

/** The text of a file, or nothing. A launcher's file that cannot be read shows in the launcher's own error. */
export function readIfPresent(host: Host, ...pathParts: string[]): Promise<string> {
  return readFileOrEmpty(host, getPathRules(host).join(...pathParts));
}

/** The text of the nearest file of that name, in `folder` or above it. */
export async function readNearest(host: Host, folder: string, name: string): Promise<string> {
  const nearest = listFoldersUp(host, folder).find((above) => host.stat(getPathRules(host).join(above, name)));
  return nearest ? readIfPresent(host, nearest, name) : "";
}

/** A member of the nearest package.json that has it. */
export async function findPackageMember(host: Host, folder: string, member: string): Promise<unknown> {
  for (const above of listFoldersUp(host, folder)) {
    const manifest = tryParseJson(await readIfPresent(host, above, "package.json"));
    const value = asObject(manifest)[member];
    if (value !== undefined) return value;
  }
  return undefined;
}

/** The version of `tool` in the `packageManager` of the nearest package.json. */
export async function findPackageManagerVersion(host: Host, folder: string, tool: string): Promise<string | undefined> {
  const pin = await findPackageMember(host, folder, "packageManager");
  const [, name, version] = /^(\w+)@(\d[\w.-]{0,40})/.exec(String(pin)) ?? [];
  return name === tool ? version : undefined;
}

/** The folder that `variable` names, or else `name` in the user's home. */
export function getToolHome(host: Host, variable: string, name: string): string {
  return host.env[variable] || getPathRules(host).join(host.env.HOME ?? host.env.USERPROFILE ?? "", name);
}

import { readFileOrEmpty } from "../../host/optional-files.js";
import { getPathRules, listFoldersUp } from "../../host/paths.js";
import { asObject, tryParseJson } from "../../parsing/json.js";
/** The text of a file, or nothing. A launcher's file that cannot be read shows in the launcher's own error. */
export function readIfPresent(host, ...pathParts) {
    return readFileOrEmpty(host, getPathRules(host).join(...pathParts));
}
/** The text of the nearest file of that name, in `folder` or above it. */
export async function readNearest(host, folder, name) {
    const nearest = listFoldersUp(host, folder).find((above) => host.stat(getPathRules(host).join(above, name)));
    return nearest ? readIfPresent(host, nearest, name) : "";
}
/** A member of the nearest package.json that has it. */
export async function findPackageMember(host, folder, member) {
    for (const above of listFoldersUp(host, folder)) {
        const manifest = tryParseJson(await readIfPresent(host, above, "package.json"));
        const value = asObject(manifest)[member];
        if (value !== undefined)
            return value;
    }
    return undefined;
}
/** The version of `tool` in the `packageManager` of the nearest package.json. */
export async function findPackageManagerVersion(host, folder, tool) {
    const pin = await findPackageMember(host, folder, "packageManager");
    const [, name, version] = /^(\w+)@(\d[\w.-]{0,40})/.exec(String(pin)) ?? [];
    return name === tool ? version : undefined;
}
/** The folder that `variable` names, or else `name` in the user's home. */
export function getToolHome(host, variable, name) {
    return host.env[variable] || getPathRules(host).join(host.env.HOME ?? host.env.USERPROFILE ?? "", name);
}

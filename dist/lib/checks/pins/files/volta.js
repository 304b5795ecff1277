import { getPathRules, toPathFromRoot } from "../../../host/paths.js";
import { isObject, tryParseJson } from "../../../parsing/json.js";
import { readOptionalFile } from "../folder.js";
/** Files may extend each other in a circle. */
const MAX_EXTENDED_FILES = 5;
/** What a `volta` table takes over through `extends`. The nearest file wins. One outside the repository is not read. */
export async function readInheritedVersions(volta, folder) {
    const paths = getPathRules(folder.host);
    let versions = {};
    let table = volta;
    let base = folder.path;
    for (let count = 0; count < MAX_EXTENDED_FILES && isObject(table) && typeof table.extends === "string"; count++) {
        const file = paths.resolve(base, table.extends);
        const pathFromRoot = toPathFromRoot(folder.host, folder.root, file);
        // An absent file may be in a package that is not installed yet.
        if (paths.isAbsolute(pathFromRoot) || !folder.host.stat(file))
            break;
        const manifest = tryParseJson(await readOptionalFile(folder, file));
        if (!isObject(manifest))
            return { versions, brokenFile: pathFromRoot };
        table = manifest.volta;
        if (isObject(table))
            versions = { ...table, ...versions };
        base = paths.dirname(file);
    }
    return { versions };
}

import { getPathRules, toPathFromRoot } from "../../../host/paths.js";
import { isObject, type JsonObject, tryParseJson } from "../../../parsing/json.js";
import { readOptionalFile } from "../folder.js";
import type { Folder } from "../pin.js";

/** Files may extend each other in a circle. */
const MAX_EXTENDED_FILES = 5;

/** The versions that a `volta` table takes over through `extends`. The nearest file wins, and must be in the repository. */
export async function readInheritedVoltaTable(volta: unknown, folder: Folder): Promise<JsonObject> {
  const paths = getPathRules(folder.host);
  let inherited: JsonObject = {};
  let table = volta;
  let base = folder.path;
  for (let count = 0; count < MAX_EXTENDED_FILES && isObject(table) && typeof table.extends === "string"; count++) {
    const file = paths.resolve(base, table.extends);
    if (paths.isAbsolute(toPathFromRoot(folder.host, folder.root, file))) break;
    const manifest = tryParseJson(await readOptionalFile(folder, file));
    table = isObject(manifest) ? manifest.volta : undefined;
    if (isObject(table)) inherited = { ...table, ...inherited };
    base = paths.dirname(file);
  }
  return inherited;
}

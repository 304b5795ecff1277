import { groupBy } from "../../group-by.js";
import { getPathRules, listFoldersUp, toPathFromRoot } from "../../host/paths.js";
import { PIN_FILES } from "./files/index.js";
import { openFolder, readFolder } from "./folder.js";
import { isFault, isPin } from "./pin.js";
/** Reads the version files from `start` up to `root`. Never rejects. */
export async function findPins(host, start, root) {
    const folders = listFoldersToRoot(host, start, root).map((path) => openFolder(host, root, path, PIN_FILES));
    return selectPins(await Promise.all(folders.map((folder) => readFolder(folder, PIN_FILES))));
}
/** `start` and the folders above it, up to `root`. A folder outside the repository stands alone. */
export function listFoldersToRoot(host, start, root) {
    const isOutside = getPathRules(host).isAbsolute(toPathFromRoot(host, root, start));
    return isOutside ? [start] : listFoldersUp(host, start, root);
}
/**
 * Picks from the entries of a folder and of each folder above it. The nearest folder that chooses a tool's version hides
 * all above it. A folder that only gives a range hides the ranges above it, but no folder that chooses a version.
 */
export function selectPins(entriesByFolder) {
    const pins = { tools: new Map(), unknown: new Map(), unreadable: [] };
    const chosenTools = new Set();
    for (const folderEntries of entriesByFolder) {
        const entriesByTool = groupBy(folderEntries, ({ tool }) => tool);
        for (const entry of entriesByTool.get(undefined) ?? [])
            addToollessEntry(pins, entry, chosenTools);
        for (const [tool, entries] of entriesByTool) {
            if (tool === undefined || chosenTools.has(tool))
                continue;
            const nearerEntries = pins.tools.get(tool) ?? [];
            const choosesVersion = entries.some((entry) => isPin(entry) && !entry.isRange);
            if (choosesVersion)
                chosenTools.add(tool);
            if (choosesVersion || !nearerEntries.some(isPin))
                pins.tools.set(tool, nearerEntries.concat(entries));
        }
    }
    return pins;
}
function addToollessEntry({ unknown, unreadable }, entry, chosenTools) {
    if (!isFault(entry)) {
        if (!unknown.has(entry.name))
            unknown.set(entry.name, entry);
        return;
    }
    const mightPin = entry.source.tools?.filter((tool) => !chosenTools.has(tool));
    const isListed = unreadable.some(({ file }) => file === entry.file);
    if (!isListed && mightPin?.length !== 0)
        unreadable.push({ ...entry, mightPin });
}

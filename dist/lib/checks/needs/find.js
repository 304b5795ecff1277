import { groupBy } from "../../group-by.js";
import { makeId } from "../../report/ids.js";
import { selectPins } from "../pins/find.js";
import { checksPinsOf, reportsUnreadableFile } from "../pins/index.js";
/** The needs that hold in the working directory. `upward` is that folder and those above it. */
export function findStartNeeds({ packs, declared }, upward) {
    const [project] = upward;
    if (!project)
        return [];
    const isPinsPackOn = packs.includes("pins");
    const { tools, unreadable } = selectPins(upward.map(({ pinEntries }) => pinEntries));
    const reportedFiles = unreadable.filter((file) => isPinsPackOn && reportsUnreadableFile(declared, file));
    const entries = listEntriesInEffect(upward).filter((entry) => entry.tool !== undefined || !reportedFiles.some(({ file }) => file === entry.file));
    return [...groupByTool(entries)].map(([tool, toolEntries]) => ({
        id: makeId("need", tool),
        tool,
        project,
        isAtStart: true,
        entries: toolEntries,
        pinCheckEntries: isPinsPackOn && checksPinsOf(declared, tool) ? (tools.get(tool) ?? []) : [],
    }));
}
/** The needs that the own files of another folder state, less the `covered` entries. */
export function findFolderNeeds(project, covered) {
    const entries = project.pinEntries.concat(project.manifestEntries).filter((entry) => !covered.has(entry));
    return [...groupByTool(entries)].map(([tool, toolEntries]) => ({
        id: makeId("need", `${tool} ${project.path === "." ? "root" : project.path}`),
        tool,
        project,
        isAtStart: false,
        entries: toolEntries,
        pinCheckEntries: [],
    }));
}
/** The entries that hold in the first of these folders. The nearest manifest and the nearest version file both count. */
export function listEntriesInEffect(upward) {
    const pinEntries = upward.map((project) => project.pinEntries);
    const manifestEntries = upward.map((project) => project.manifestEntries);
    return [pinEntries, manifestEntries].flatMap((entriesByFolder) => {
        const { tools, unreadable } = selectPins(entriesByFolder);
        const isUnreadable = (entry) => entry.tool === undefined && unreadable.some(({ file }) => file === entry.file);
        return [...tools.values()].flat().concat(entriesByFolder.flat().filter(isUnreadable));
    });
}
/** A fault in a file for several tools goes with the first of them. A pin of an unknown tool is left out. */
function groupByTool(entries) {
    const usable = entries.filter((entry) => entry.tool !== undefined || "fault" in entry);
    return groupBy(usable, ({ tool, source }) => tool ?? source.tools?.[0] ?? source.path);
}

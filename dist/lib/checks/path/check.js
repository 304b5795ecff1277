import { makeId } from "../../report/ids.js";
import { compareCopies } from "./compare.js";
import { findCopyInCurrentFolder, findJavaHomeCopy } from "./outside-path.js";
/** `path-NAME`, where a tool has different copies: the build runs the one that was wanted, and that was checked. */
export function createPathChecks(host, tool, toolbox) {
    const { spec } = tool;
    const location = toolbox.locate(spec);
    const [winner, ...hidden] = location.copies;
    if (!winner)
        return [];
    const javaHome = findJavaHomeCopy(host, location.program, winner);
    const inCurrentFolder = findCopyInCurrentFolder(host, location.program, winner);
    if (hidden.length === 0 && !javaHome && !inCurrentFolder)
        return [];
    const check = {
        id: makeId("path", spec.name),
        title: `${spec.name} on PATH`,
        severity: "advisory",
        decidedBy: "path",
        why: hidden.length > 0 ? `PATH holds ${hidden.length + 1} different copies` : "the build may run another copy",
        platforms: spec.platforms,
        // A tool with a time limit of its own is held to that by the toolbox, and needs none here.
        timeoutMs: spec.timeoutMs && Number.POSITIVE_INFINITY,
        async probe(host, signal) {
            const reading = await toolbox.inspect(spec, signal);
            const inspectCopy = toolbox.inspect.bind(toolbox, spec, signal);
            return compareCopies(host, { ...tool, location, reading, javaHome, inCurrentFolder, inspectCopy });
        },
    };
    return [check];
}

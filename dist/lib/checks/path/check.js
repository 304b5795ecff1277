import { makeId } from "../../report/ids.js";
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
        // The toolbox keeps a tool's own limit.
        timeoutMs: spec.timeoutMs && Number.POSITIVE_INFINITY,
        async probe(host, signal) {
            // Most runs have no such check, so its code is loaded while the tool runs.
            const [reading, { compareCopies }] = await Promise.all([toolbox.inspect(spec, signal), import("./compare.js")]);
            const inspectCopy = toolbox.inspect.bind(toolbox, spec, signal);
            return compareCopies(host, { ...tool, location, reading, javaHome, inCurrentFolder, inspectCopy });
        },
    };
    return [check];
}

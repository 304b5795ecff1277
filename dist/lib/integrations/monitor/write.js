import { DoctorError } from "../../errors.js";
import { formatJson, getOwn } from "../../parsing/json.js";
import { CODE_INTEL_TOOLS, identifyIndexCheck, MONITOR } from "./contract.js";
import { binarySchema, indexHealthSchema, parseMonitorReport } from "./read.js";
/**
 * A report as `monitor doctor --json` prints it. It has exactly eleven keys, since monitor's consumer minerva takes any
 * other for a tool. `sections.monitor` holds a report that was taken in, or else what the pack saw on PATH. The pack's
 * checks add the versions and the states of the indexes.
 */
export function writeMonitor(report) {
    const section = report.sections?.[MONITOR];
    if (!section) {
        const advice = "Add the monitor pack (--pack monitor), or take in a report of monitor doctor --json";
        throw new DoctorError("E_USAGE", `The monitor format needs monitor's checks, and this report has none. ${advice}.`);
    }
    const { presences, indexes, binaries } = parseMonitorReport(section, "sections", MONITOR);
    const evidence = report.checks.filter((check) => check.decidedBy === MONITOR).map((check) => check.evidence);
    const probedIndexes = evidence.flatMap((each) => indexHealthSchema.safeParse(each).data ?? []);
    const probedBinaries = evidence.flatMap((each) => binarySchema.safeParse(each).data ?? []);
    const probedTools = presences.map(({ key }) => {
        const tool = getOwn(report.tools, key);
        return { path: tool?.path, version: tool?.rawVersion };
    });
    const probed = [...probedTools, ...probedIndexes, ...probedBinaries];
    // Versions are matched by path, since a report can also hold the checks of another machine.
    const findVersion = (path) => probed.find((each) => path && each.path === path && each.version)?.version;
    const toolEntries = presences.map(({ key, entry: { available, version, path, note } }) => {
        if (!available)
            return [key, { available, note }];
        return [key, { available, version: version ?? findVersion(path), path, note }];
    });
    const indexEntries = CODE_INTEL_TOOLS.map((tool) => {
        const path = presences.find(({ key }) => key === tool)?.entry.path;
        const health = probedIndexes.find((each) => each.tool === tool && each.path === path);
        return [tool, health ?? { ...describeUncheckedIndex(report, tool), version: findVersion(path), path }];
    });
    const otherBinaries = binaries?.other_binaries ?? [];
    return formatJson({
        ...Object.fromEntries(toolEntries),
        code_intel: Object.fromEntries([...indexEntries, ...indexes]),
        binaries: {
            self: binaries?.self ?? { version: report.self.version, path: report.self.path },
            other_binaries: otherBinaries.map((binary) => toBinaryEntry(binary, findVersion(binary.path))),
        },
    });
}
function toBinaryEntry({ name, available, path, version, all_paths, shadowed, warning }, probedVersion) {
    if (!available)
        return { name, available };
    return {
        name,
        available,
        path,
        version: version ?? probedVersion,
        all_paths,
        shadowed: shadowed || undefined,
        warning,
    };
}
/** The contract has no state for "nobody asked", and `unavailable` is the one that claims nothing about the index. */
function describeUncheckedIndex({ checks }, tool) {
    const check = checks.find(({ id }) => id === identifyIndexCheck(tool).id);
    return { tool, state: "unavailable", detail: `not checked: ${check?.detail ?? "the report has no probe of it"}` };
}

import { formatCommand } from "../../../wording/phrases.js";
import { CODE_INTEL_TOOLS, evaluateBinary, evaluateIndex, identifyBinaryCheck, identifyIndexCheck, MONITOR_TOOLS, SCANNED_BINARIES, } from "../contract.js";
import { createPresenceSpec, scanBinary } from "./binaries.js";
import { getStatusArguments, probeIndex } from "./code-intel.js";
/** What `monitor doctor` checks, without monitor. Its probes keep the contract's time limits, not the run's. */
export const monitorPack = {
    tools: MONITOR_TOOLS.map(({ key, binary, aliases }) => ({ ...createPresenceSpec(key, binary), aliases })),
    plan: ({ toolbox }) => ({
        checks: [
            ...CODE_INTEL_TOOLS.map((tool) => createIndexCheck(tool, toolbox)),
            ...SCANNED_BINARIES.map((name) => createBinaryCheck(name, toolbox)),
        ],
        section: async (host) => scanPath(host),
    }),
};
function createIndexCheck(tool, toolbox) {
    return {
        ...identifyIndexCheck(tool),
        wanted: "an index that can be queried",
        timeoutMs: Number.POSITIVE_INFINITY,
        async probe(host, signal) {
            const health = await probeIndex(tool, host, toolbox, signal);
            return { ...evaluateIndex(health), reproduce: [formatCommand([tool, ...getStatusArguments(tool, host.cwd)])] };
        },
    };
}
function createBinaryCheck(name, toolbox) {
    return {
        ...identifyBinaryCheck(name),
        wanted: "one copy on PATH",
        timeoutMs: Number.POSITIVE_INFINITY,
        async probe(host, signal) {
            const { rawVersion: version } = await toolbox.inspect(createPresenceSpec(name, name), signal);
            return evaluateBinary(scanBinary(host, name, version));
        },
    };
}
/** What PATH alone shows. With it, the monitor format can also describe the tools whose checks were skipped. */
function scanPath(host) {
    const toolEntries = MONITOR_TOOLS.map(({ key, binary }) => {
        const path = host.which(binary)[0]?.path;
        return [key, path ? { available: true, path } : { available: false, note: `${binary} not on PATH` }];
    });
    const binaries = { other_binaries: SCANNED_BINARIES.map((name) => scanBinary(host, name)) };
    return { ...Object.fromEntries(toolEntries), binaries };
}

import { isTimeout } from "../../../errors.js";
import { INSTALL_COMMANDS } from "../contract.js";
import { createPresenceSpec } from "./binaries.js";
import { readIndexState } from "./index-state.js";
const STATUS_TIMEOUT_MS = 3000;
const CACHE_MS = 60_000;
/** Outlives a run, for a program that calls the library again and again. */
const cache = new Map();
/** The cheapest question that each tool answers: neither walks the working tree or opens the vector store. */
export function getStatusArguments(tool, folder) {
    return tool === "codemap"
        ? ["-C", folder, "status", "--json", "--skip-stale"]
        : ["status", "--format", "json", "--lightweight"];
}
/** Whether `tool` can answer a query about the working directory now. */
export async function probeIndex(tool, host, toolbox, signal) {
    const path = host.which(tool)[0]?.path;
    if (path === undefined) {
        const recovery = `install ${tool}: ${INSTALL_COMMANDS[tool]}`;
        return { tool, state: "unavailable", detail: `${tool} not on PATH`, recovery };
    }
    if (signal.aborted)
        return { tool, ...describeInterruption(signal), path };
    const key = JSON.stringify([tool, host.cwd, path, host.stat(path)?.modifiedMs]);
    for (const [storedKey, { storedAtMs }] of cache) {
        if (Math.abs(host.now() - storedAtMs) >= CACHE_MS)
            cache.delete(storedKey);
    }
    const cached = cache.get(key);
    if (cached)
        return { ...cached.health };
    const { rawVersion: version } = await toolbox.inspect(createPresenceSpec(tool, tool), signal);
    const run = await host.exec([path, ...getStatusArguments(tool, host.cwd)], { signal, timeoutMs: STATUS_TIMEOUT_MS });
    // One caller's cancellation says nothing about the tool, so the next must not be given it.
    if (signal.aborted)
        return { tool, ...describeInterruption(signal), version, path };
    const health = { tool, ...readIndexState(tool, run), version, path };
    cache.set(key, { health: { ...health }, storedAtMs: host.now() });
    return health;
}
function describeInterruption({ reason }) {
    const isDeadline = isTimeout(reason);
    return {
        state: "unavailable",
        detail: `the caller cancelled the probe${isDeadline ? " at its deadline" : ""}`,
        recovery: isDeadline ? "run it again with a later deadline" : "run it again",
    };
}

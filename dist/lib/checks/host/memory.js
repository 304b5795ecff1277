import { createRemedy } from "../../report/remedies.js";
import { formatSize } from "../../wording/units.js";
import { readCgroupLimits } from "./cgroup.js";
const MIN_BYTES = 250e6;
export const memoryCheck = {
    id: "host-memory",
    title: "Available memory",
    wanted: `${formatSize(MIN_BYTES)} available`,
    probe: checkMemory,
};
async function checkMemory(host) {
    const machine = await host.memory();
    if (machine.totalBytes === 0)
        return { status: "na", detail: "this system does not report its memory" };
    // macOS fills its memory with caches and counts none of them as free, so a healthy Mac may report almost nothing.
    if (host.platform === "macos") {
        const detail = `${formatSize(machine.totalBytes)} in all; macOS does not say how much is available`;
        return { status: "ok", detail, evidence: { totalBytes: machine.totalBytes } };
    }
    const limits = host.platform === "linux" ? await readCgroupLimits(host, machine.totalBytes) : [];
    const freeBytes = Math.min(machine.freeBytes, ...limits.map((limit) => limit.freeBytes));
    const totalBytes = Math.min(machine.totalBytes, ...limits.map((limit) => limit.totalBytes));
    const limitFile = limits.find((limit) => limit.totalBytes === totalBytes)?.file;
    const evidence = { freeBytes, totalBytes, limitFile, machineBytes: limitFile ? machine.totalBytes : undefined };
    const found = `${formatSize(freeBytes)} available of ${formatSize(totalBytes)}${limitFile ? " (container limit)" : ""}`;
    if (freeBytes >= MIN_BYTES)
        return { status: "ok", detail: found, evidence };
    const moreMemory = freeBytes < machine.freeBytes ? "raise the container's memory limit" : "use a machine with more memory";
    return {
        status: "warn",
        detail: `only ${found}, expected at least ${formatSize(MIN_BYTES)}`,
        evidence,
        remedy: createRemedy("local-write", `Stop processes that the job does not need, or ${moreMemory}`),
    };
}

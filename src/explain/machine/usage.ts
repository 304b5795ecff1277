// The samples of memory and disk that `watch: true` takes while a job runs.
import { readCgroupLimits } from "../../checks/host/cgroup.js";
import { groupBy } from "../../group-by.js";
import type { Capacity, Host } from "../../host/types.js";
import type { Usage } from "../../report/schema.js";
import { formatSize } from "../../wording/units.js";
import { isFull, measureVolume } from "./disks.js";
import type { Observation } from "./observation.js";

const MAX_SAMPLES = 240;
/** With less than this share of memory available, the kernel is close to killing a process. */
const MIN_FREE_MEMORY_SHARE = 0.05;

type Sample = Usage["samples"][number];

/** Adds one sample to the series of memory and to that of each path's disk. */
export async function recordUsage(host: Host, series: Usage[], paths: readonly string[], seconds: number) {
  addSample(series, { kind: "memory" }, await measureMemory(host), seconds);
  for (const path of paths) addSample(series, { kind: "disk", path }, measureVolume(host, path), seconds);
}

/** The memory or disks that ran out at some moment. `fullPaths` are the disks that are still full, and known to be. */
export function findPeaks(series: readonly Usage[], fullPaths: readonly string[]): Observation[] {
  return series.flatMap(({ kind, path = "", totalBytes, samples }): Observation[] => {
    const peak = findPeak(samples);
    const freeBytes = Math.max(0, totalBytes - peak.usedBytes);
    const room = `${formatSize(freeBytes)} free of ${formatSize(totalBytes)}, ${peak.seconds} s after ci-doctor ran`;
    if (kind === "memory") {
      const ranOut = freeBytes < totalBytes * MIN_FREE_MEMORY_SHARE;
      return ranOut ? [{ kind: "memory-full", detail: `Memory was down to ${room}.` }] : [];
    }
    if (!isFull({ freeBytes, totalBytes }) || fullPaths.includes(path)) return [];
    return [{ kind: "disk-was-full", path, detail: `The disk that holds ${path} was down to ${room}.` }];
  });
}

/** The limit that leaves the job the least: the machine's, or that of a control group. */
async function measureMemory(host: Host): Promise<Capacity | undefined> {
  // macOS counts none of its caches as free, so its memory always looks full.
  if (host.platform === "macos") return undefined;
  const machine = await host.memory();
  const limits = [machine, ...(host.platform === "linux" ? await readCgroupLimits(host, machine.totalBytes) : [])];
  return {
    freeBytes: Math.min(...limits.map(({ freeBytes }) => freeBytes)),
    totalBytes: Math.min(...limits.map(({ totalBytes }) => totalBytes)),
  };
}

function addSample(series: Usage[], source: Pick<Usage, "kind" | "path">, now: Capacity | undefined, seconds: number) {
  if (!now?.totalBytes) return;
  let usage = series.find(({ kind, path }) => kind === source.kind && path === source.path);
  if (!usage) {
    usage = { ...source, totalBytes: now.totalBytes, samples: [] };
    series.push(usage);
  }
  // Counted from the first total, so that the free space stays true where a volume's size moves, as on ZFS.
  usage.samples.push({ seconds, usedBytes: Math.max(0, usage.totalBytes - now.freeBytes) });
  if (usage.samples.length > MAX_SAMPLES) usage.samples = thinSamples(usage.samples, seconds);
}

/** About half of the samples: the highest of each equal stretch of time, so that no peak is lost. */
function thinSamples(samples: readonly Sample[], totalSeconds: number): Sample[] {
  const stretchSeconds = totalSeconds / (MAX_SAMPLES / 2);
  return [...groupBy(samples, ({ seconds }) => Math.floor(seconds / stretchSeconds)).values()].map(findPeak);
}

function findPeak(samples: readonly Sample[]): Sample {
  return samples.reduce((peak, sample) => (sample.usedBytes > peak.usedBytes ? sample : peak));
}

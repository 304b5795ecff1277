import { measureJobVolumes } from "../../checks/host/volumes.js";
import type { Capacity, DiskUsage, Host } from "../../host/types.js";
import { formatCount } from "../../wording/phrases.js";
import { formatSize } from "../../wording/units.js";
import type { Observation } from "./observation.js";

// A write that fails usually leaves a little room behind. The share keeps a small volume from always counting as full.
const MAX_FULL_BYTES = 100e6;
const MAX_FULL_INODES = 100;
const MAX_FULL_SHARE = 0.02;
const DOCKER_FOLDER = "/var/lib/docker";

export interface Volume extends DiskUsage {
  /** A folder on it. */
  path: string;
}

/** Each volume that the job may write to, once. `otherPaths` are those that the project's own checks name. */
export function measureVolumes(host: Host, otherPaths: readonly string[]): Volume[] {
  return measureDistinctVolumes(host, [...listUsualPaths(host), ...otherPaths]);
}

/** The same volumes under the same paths, and any that the job has mounted since. */
export function measureVolumesAgain(host: Host, before: readonly Volume[]): Volume[] {
  return measureDistinctVolumes(host, [...before.map(({ path }) => path), ...listUsualPaths(host)]);
}

/** Undefined for a folder that is not there, and for a volume that does not report its size. */
export function measureVolume(host: Host, path: string): Volume | undefined {
  try {
    const usage = host.disk(path);
    return usage.totalBytes > 0 ? { path, ...usage } : undefined;
  } catch {
    return undefined;
  }
}

export function isFull({ freeBytes, totalBytes }: Capacity): boolean {
  return freeBytes <= Math.min(MAX_FULL_BYTES, totalBytes * MAX_FULL_SHARE);
}

/** What each volume holds now, against what it held at the main step. */
export function compareVolumes(before: readonly Volume[], now: readonly Volume[]): Observation[] {
  return now.map((volume) => {
    const earlier = before.find(({ device }) => device === volume.device);
    return compareInodes(earlier, volume) ?? compareBytes(earlier, volume);
  });
}

function listUsualPaths(host: Host): string[] {
  const jobFolders = measureJobVolumes(host).volumes.flatMap(({ folders }) => folders.map(({ path }) => path));
  const otherFolders = [host.env.GITHUB_WORKSPACE, host.env.RUNNER_TOOL_CACHE, DOCKER_FOLDER];
  return [...jobFolders, ...otherFolders.filter((path): path is string => Boolean(path))];
}

function measureDistinctVolumes(host: Host, paths: readonly string[]): Volume[] {
  const volumes: Volume[] = [];
  for (const path of paths) {
    const volume = measureVolume(host, path);
    // A read-only volume often reports no free space, and no job filled it.
    if (!volume || volume.access === "read-only") continue;
    const isListed = volumes.some(
      ({ device, totalBytes }) => device === volume.device && totalBytes === volume.totalBytes,
    );
    if (!isListed) volumes.push(volume);
  }
  return volumes;
}

function compareBytes(earlier: Volume | undefined, volume: Volume): Observation {
  const { path, freeBytes, totalBytes } = volume;
  const history = earlier ? `, and had ${formatSize(earlier.freeBytes)} when ci-doctor ran` : "";
  const detail = `The disk that holds ${path} has ${formatSize(freeBytes)} free of ${formatSize(totalBytes)}${history}.`;
  return isFull(volume) ? { kind: "disk-full", path, detail } : { kind: "healthy", detail };
}

function compareInodes(
  earlier: Volume | undefined,
  { path, freeInodes, totalInodes }: Volume,
): Observation | undefined {
  if (freeInodes === undefined || totalInodes === undefined) return undefined;
  if (freeInodes > Math.min(MAX_FULL_INODES, totalInodes * MAX_FULL_SHARE)) return undefined;
  const history = earlier?.freeInodes ? `, and had ${formatCount(earlier.freeInodes, "inode")} when ci-doctor ran` : "";
  const detail = `The disk that holds ${path} has ${formatCount(freeInodes, "inode")} left for new files${history}.`;
  return { kind: "no-inodes", path, detail };
}

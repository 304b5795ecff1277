import { getErrorMessage } from "../../errors.js";
import { getPathRules } from "../../host/paths.js";
import type { DiskUsage, Host } from "../../host/types.js";

export interface JobFolder {
  role: "workspace" | "temporary" | "home";
  path: string;
  /** Absent where the host does not say. */
  access?: DiskUsage["access"];
}

export interface JobVolume extends Omit<DiskUsage, "access"> {
  /** The first of `folders`, by which the volume can be measured again. */
  path: string;
  folders: JobFolder[];
}

export interface UnmeasuredFolder extends JobFolder {
  exists: boolean;
  cause: string;
}

/**
 * The volumes that hold the workspace, the temporary folders and the home folder, each listed once and in that order.
 * Never throws. A volume whose `totalBytes` is 0 does not report its size, as with some network and FUSE file systems.
 */
export function measureJobVolumes(host: Host): { volumes: JobVolume[]; unmeasured: UnmeasuredFolder[] } {
  const volumes: JobVolume[] = [];
  const unmeasured: UnmeasuredFolder[] = [];
  for (const folder of listJobFolders(host)) {
    try {
      const { access, ...usage } = host.disk(folder.path);
      const known = volumes.find((volume) => isSameVolume(volume, usage));
      if (known) known.folders.push({ ...folder, access });
      else volumes.push({ ...usage, path: folder.path, folders: [{ ...folder, access }] });
    } catch (error) {
      unmeasured.push({ ...folder, exists: host.stat(folder.path) !== undefined, cause: getErrorMessage(error) });
    }
  }
  return { volumes, unmeasured };
}

function listJobFolders(host: Host): JobFolder[] {
  const { env } = host;
  const isWindows = host.platform === "windows";
  const defaultTemporary = host.stat("/tmp") ? "/tmp" : undefined;
  const candidates: [JobFolder["role"], string | undefined][] = [
    ["workspace", host.cwd],
    ["temporary", isWindows ? env.TMP || env.TEMP : env.TMPDIR || defaultTemporary],
    ["temporary", env.RUNNER_TEMP],
    ["home", isWindows ? env.USERPROFILE : env.HOME],
  ];
  const folders: JobFolder[] = [];
  for (const [role, written] of candidates) {
    if (!written) continue;
    const path = getPathRules(host).resolve(host.cwd, written);
    if (!folders.some((folder) => folder.path === path)) folders.push({ role, path });
  }
  return folders;
}

/** One device can report several sizes, where folders have quotas of their own. */
function isSameVolume(a: DiskUsage, b: DiskUsage): boolean {
  return a.device === b.device && a.totalBytes === b.totalBytes;
}

import { getErrorMessage } from "../../errors.js";
import { getPathRules } from "../../host/paths.js";
/**
 * The volumes that hold the workspace, the temporary folders and the home folder, each listed once and in that order.
 * Never throws. A volume whose `totalBytes` is 0 does not report its size, as with some network and FUSE file systems.
 */
export function measureJobVolumes(host) {
    const volumes = [];
    const unmeasured = [];
    for (const folder of listJobFolders(host)) {
        try {
            const { access, ...usage } = host.disk(folder.path);
            const known = volumes.find((volume) => isSameVolume(volume, usage));
            if (known)
                known.folders.push({ ...folder, access });
            else
                volumes.push({ ...usage, path: folder.path, folders: [{ ...folder, access }] });
        }
        catch (error) {
            unmeasured.push({ ...folder, exists: host.stat(folder.path) !== undefined, cause: getErrorMessage(error) });
        }
    }
    return { volumes, unmeasured };
}
function listJobFolders(host) {
    const { env } = host;
    const isWindows = host.platform === "windows";
    const defaultTemporary = host.stat("/tmp") ? "/tmp" : undefined;
    const candidates = [
        ["workspace", host.cwd],
        ["temporary", isWindows ? env.TMP || env.TEMP : env.TMPDIR || defaultTemporary],
        ["temporary", env.RUNNER_TEMP],
        ["home", isWindows ? env.USERPROFILE : env.HOME],
    ];
    const folders = [];
    for (const [role, written] of candidates) {
        if (!written)
            continue;
        const path = getPathRules(host).resolve(host.cwd, written);
        if (!folders.some((folder) => folder.path === path))
            folders.push({ role, path });
    }
    return folders;
}
/** One device can report several sizes, where folders have quotas of their own. */
function isSameVolume(a, b) {
    return a.device === b.device && a.totalBytes === b.totalBytes;
}

import fs from "node:fs";
import { getErrorCode } from "../errors.js";
/** The room on the volume that holds `path`. Throws if it cannot be measured. */
export function measureDisk(path) {
    const volume = fs.statfsSync(path);
    // Blocks are counted in `frsize`, which older releases of Node do not give. On virtiofs, `bsize` is 256 times as large.
    const blockBytes = volume.frsize || volume.bsize;
    // A file system with no fixed number of inodes reports none at all, or a made-up number that are all free.
    const countsInodes = volume.ffree < volume.files;
    return {
        freeBytes: volume.bavail * blockBytes,
        totalBytes: volume.blocks * blockBytes,
        freeInodes: countsInodes ? volume.ffree : undefined,
        totalInodes: countsInodes ? volume.files : undefined,
        device: fs.statSync(path).dev,
        access: getWriteAccess(path),
    };
}
/** Asks the system, and writes nothing. Windows calls every folder writable. */
function getWriteAccess(path) {
    try {
        fs.accessSync(path, fs.constants.W_OK);
        return "writable";
    }
    catch (error) {
        return getErrorCode(error) === "EROFS" ? "read-only" : "denied";
    }
}

import { posix } from "node:path";
import { isKnown, UNKNOWN } from "./unknown.js";
/** Folders are followed as POSIX paths under this stand-in, whatever the platform and wherever the checkout is. */
export const WORKSPACE = "/github/workspace";
const MAX_WORK = 2_000_000;
/** What a step, a command or a subshell counts for besides its text. */
const BASE_WORK = 400;
const MAX_PATH_LENGTH = 1024;
/** Functions and composite actions that call each other can multiply without end. */
export function countWork(job, characters, baseWork = BASE_WORK) {
    job.work += baseWork + characters;
    if (job.work > MAX_WORK)
        throw new Error("the job has too many steps and commands to follow");
}
export function resolveFolder(from, path) {
    const forward = path.replaceAll("\\", "/");
    if (!isKnown(forward) || /^(~|-$|\w:)|[*?]/.test(forward))
        return UNKNOWN;
    if (from.length + forward.length > MAX_PATH_LENGTH)
        return UNKNOWN;
    if (!isKnown(from) && !forward.startsWith("/"))
        return UNKNOWN;
    return posix.resolve(from, forward);
}
/** The path from the repository's root, unless it is unknown or outside. */
export function getRepositoryPath(job, path) {
    if (!isKnown(path))
        return undefined;
    const relative = posix.relative(job.checkout, path);
    return relative.split("/")[0] === ".." ? undefined : relative || ".";
}

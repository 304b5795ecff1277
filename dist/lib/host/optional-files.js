// Questions about files that may well be absent. None of these throws.
import { ignoreErrors } from "../errors.js";
/** The text of a file, or an empty text if it cannot be read. */
export function readFileOrEmpty(host, path, maxBytes) {
    return host.readFile(path, maxBytes).catch(() => "");
}
/** The names in a folder, or none if it cannot be listed. */
export function listFolderOrEmpty(host, folder) {
    return ignoreErrors(() => host.list(folder)) ?? [];
}
export function isFile(host, path) {
    return host.stat(path)?.kind === "file";
}
export function isFolder(host, path) {
    return host.stat(path)?.kind === "folder";
}

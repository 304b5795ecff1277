import { posix, win32 } from "node:path";
/** The path rules of a host, which in a test is not always this machine. */
export function getPathRules({ platform }) {
    return platform === "windows" ? win32 : posix;
}
/** A path as annotations and people want it: from the repository's root and with forward slashes, if it is inside. */
export function toPathFromRoot(host, root, path) {
    const paths = getPathRules(host);
    const absolute = paths.resolve(host.cwd, path);
    const relative = paths.relative(root, absolute);
    const names = relative.split(paths.sep);
    const isOutside = names[0] === ".." || paths.isAbsolute(relative);
    return isOutside ? absolute : names.join("/") || ".";
}
/** `folder` and each folder above it, up to `root` or else the top of the file system. */
export function listFoldersUp(host, folder, root) {
    const parent = getPathRules(host).dirname(folder);
    return folder === root || parent === folder ? [folder] : [folder, ...listFoldersUp(host, parent, root)];
}

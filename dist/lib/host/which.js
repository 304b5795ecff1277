import { posix, win32 } from "node:path";
import { getWindowsVariable } from "./env.js";
const DEFAULT_PATHEXT = ".COM;.EXE;.BAT;.CMD";
/** Returns `which` for one PATH. It follows the shell's rules, so that the winner is what a later step would run. */
export function createPathSearch(context) {
    const { platform, env, cwd, resolve } = context;
    const isWindows = platform === "windows";
    const paths = isWindows ? win32 : posix;
    const folders = isWindows ? listWindowsFolders(context) : listUnixFolders(context);
    const prefixes = [...new Set(folders.map((folder) => (folder.endsWith(paths.sep) ? folder : folder + paths.sep)))];
    const extensions = isWindows ? listExtensions(env) : [];
    function findExecutable(stem) {
        const isComplete = !isWindows || extensions.includes(paths.extname(stem).toLowerCase());
        for (const path of isComplete ? [stem] : extensions.map((extension) => stem + extension)) {
            const realPath = resolve(path);
            if (realPath !== undefined)
                return [{ path, realPath }];
        }
        return [];
    }
    return (name) => {
        const isPath = name.includes("/") || name.includes(paths.sep);
        if (isPath)
            return findExecutable(paths.resolve(cwd, name));
        return prefixes.flatMap((prefix) => findExecutable(prefix + name));
    };
}
function listUnixFolders({ env, cwd }) {
    // A shell reads an empty entry as the current folder, which would let a checkout supply the tools.
    const entries = env.PATH?.split(":").filter(Boolean) ?? [];
    return entries.map((entry) => {
        // bash expands a leading tilde as it searches, so `echo "~/bin" >> $GITHUB_PATH` works in later steps.
        const folder = env.HOME && /^~(?:\/|$)/.test(entry) ? env.HOME + entry.slice(1) : entry;
        // `link/..` is not the same place as its normalised form, so an absolute entry stays as written.
        return posix.isAbsolute(folder) ? folder : posix.resolve(cwd, folder);
    });
}
function listWindowsFolders({ env, cwd }) {
    const entries = getWindowsVariable(env, "PATH")?.replaceAll('"', "").split(";") ?? [];
    return entries.filter(Boolean).map((entry) => win32.resolve(cwd, entry));
}
function listExtensions(env) {
    const list = getWindowsVariable(env, "PATHEXT") || DEFAULT_PATHEXT;
    return list.toLowerCase().split(";").filter(Boolean);
}

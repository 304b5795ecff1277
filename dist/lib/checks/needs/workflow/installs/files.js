import { posix } from "node:path";
import { resolveFolder, WORKSPACE } from "../job-state.js";
import { isKnown } from "../unknown.js";
import { ANYTHING, NOTHING, PROJECT_PACKAGES } from "./install.js";
const COPYING_COMMANDS = ["cp", "mv", "ln", "install", "chmod", "rsync"];
const WRITING_COMMANDS = ["tee", "curl", "wget", "dd", "tar", "unzip", "gunzip", "7z", "bsdtar"];
export function isFileCommand(name) {
    return COPYING_COMMANDS.includes(name) || WRITING_COMMANDS.includes(name);
}
/** What a command that copies, downloads or unpacks files may put into a folder on PATH. */
export function getFileInstall(name, args, folder) {
    const paths = args.map(removeOption).filter((path) => path !== "" && !path.includes("://"));
    const names = paths.map((path) => posix.basename(path));
    const isCopy = COPYING_COMMANDS.includes(name);
    const destinations = paths.filter((path) => isProgramFolder(path, folder) || isProgramFolder(posix.dirname(path), folder));
    if (destinations.length === 0) {
        if (isProgramFolder(".", folder))
            return ANYTHING;
        // A folder in a variable may be one on PATH.
        return isCopy && !isKnown(paths.at(-1) ?? "") ? { packages: names.filter(isKnown) } : NOTHING;
    }
    const isIntoFolder = destinations.some((path) => isProgramFolder(path, folder));
    const named = isIntoFolder ? names : destinations.map((path) => posix.basename(path));
    if (named.some((each) => !isKnown(each) || /[*?]/.test(each)))
        return ANYTHING;
    if (!isIntoFolder)
        return { programs: named };
    const isWholeTree = args.some((arg) => /^-\w*$/.test(arg) && /[rRa]/.test(arg));
    return isCopy && !isWholeTree ? { programs: named } : ANYTHING;
}
/** What restoring a cache or an artifact into these paths may bring. */
export function getRestoreInstall(paths) {
    const lines = paths.split("\n").map((line) => line.trim().replace(/[/*]$/, ""));
    if (lines.some((line) => /^~\/(\.cargo|go|\.cabal|\.local)(\/bin\b|$)/.test(line)))
        return PROJECT_PACKAGES;
    const reachesPath = (line) => isProgramFolder(line, WORKSPACE) || isProgramFolder(posix.dirname(line), WORKSPACE);
    return lines.some(reachesPath) ? ANYTHING : NOTHING;
}
/** A `bin` outside the checkout, or a prefix that holds one. */
function isProgramFolder(path, folder) {
    const resolved = resolveFolder(folder, path);
    if (resolved.startsWith(WORKSPACE))
        return false;
    const isRelativeToUnknown = !isKnown(folder) && isKnown(path) && !/^[/~]/.test(path);
    if (isRelativeToUnknown)
        return false;
    return (/(\/s?bin|^\/usr|^\/usr\/local|\/\.local|\/cli-plugins)\/?$/.test(isKnown(resolved) ? resolved : path) ||
        path === "/");
}
/** The path in `--output=PATH`, `-C/PATH` or `of=PATH`, and nothing for any other option. */
function removeOption(arg) {
    const value = /^(?:[\w-]+=|-[a-zA-Z]+(?=[/~]))(.*)/.exec(arg)?.[1];
    return value ?? (arg.startsWith("-") ? "" : arg);
}

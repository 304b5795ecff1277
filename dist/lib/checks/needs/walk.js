import { getPathRules } from "../../host/paths.js";
const MAX_DEPTH = 5;
const MAX_FOLDERS = 1000;
const MAX_ENTRIES = 20_000;
const MAX_ENTRIES_PER_FOLDER = 2000;
/** A word that shows, anywhere in a folder's name, that the folder is not the project itself. */
const EXCLUDED_WORD = /(^|[-_. ])(examples?|samples?|demos?|tests?|testing|testdata|fixtures?|e2e|bench(es|marks?)?|fuzz(ing)?|templates?|playgrounds?|vendor(s|ed)?|(third|3rd)[-_]?party)($|[-_. ])/i;
/** Hidden folders, other people's code, and what a build writes. */
const EXCLUDED_NAME = /^(\..*|node_modules|bower_components|site-packages|pods|_?deps|extern(als?)?|subprojects|spec|it|_?build|dist|out|target|te?mp)$/i;
/** Some C projects keep their CMake project here, below a name that otherwise stands for output. */
const CMAKE_SOURCE_FOLDER = "build/cmake";
/** Folders for a maintainer's odd jobs, whose files most contributors never use. */
const SIDE_FOLDER = /^(dev|scripts?|hack|contrib|misc)(\/|$)/;
/** A file that shows a folder to be another repository, a virtual environment or a build tree. */
const FOREIGN_MARKERS = [".git", "pyvenv.cfg", "CMakeCache.txt", "CACHEDIR.TAG"];
/** Flutter builds these itself, and each only for its own platform. */
const FLUTTER_PLATFORMS = ["android", "ios", "linux", "macos", "windows", "web"];
/** The folders below `start` that have a project file, other than excluded ones. Follows no link and never throws. */
export function walkFolders(host, root, start, isProjectFile) {
    const walk = { folders: [], isCut: false };
    const queue = [{ path: start, depth: 0 }];
    let entryCount = 0;
    // The loop also visits what is added to the queue during it.
    for (const [index, { path, depth }] of queue.entries()) {
        if (index === MAX_FOLDERS || entryCount > MAX_ENTRIES)
            return { ...walk, isCut: true };
        const entries = listEntriesOrNone(host, path);
        entryCount += entries.length;
        if (entries.length === MAX_ENTRIES_PER_FOLDER)
            walk.isCut = true;
        const names = entries.map(({ name }) => name);
        if (depth > 0 && FOREIGN_MARKERS.some((marker) => names.includes(marker)))
            continue;
        if (depth > 0 && names.some(isProjectFile))
            walk.folders.push({ host, root, path, names: new Set(names.sort()) });
        if (depth === MAX_DEPTH)
            continue;
        const subfolders = entries.filter(({ isFolder }) => isFolder).map(({ name }) => name);
        const platformFolders = names.includes("pubspec.yaml") ? FLUTTER_PLATFORMS : [];
        if (subfolders.includes("build") && hasCMakeSourceFolder(host, path))
            subfolders.push(CMAKE_SOURCE_FOLDER);
        for (const name of subfolders.sort()) {
            // One beyond the limit is enough to show that the walk was cut.
            if (queue.length > MAX_FOLDERS || isExcludedName(name) || platformFolders.includes(name))
                continue;
            queue.push({ path: getPathRules(host).join(path, name), depth: depth + 1 });
        }
    }
    return walk;
}
/** Whether the walk would leave out the folder at this path from the root. */
export function isExcludedPath(path) {
    const names = `/${path}/`.replace(`/${CMAKE_SOURCE_FOLDER}/`, "/").split("/");
    return path !== "." && names.some(isExcludedName);
}
/** Whether a folder is for odd jobs, with no lock file to show that anybody installs a project there. */
export function isSideFolder(path, names) {
    const hasLockFile = () => [...names].some((name) => /[-.]lock(b|\.json|\.yaml|\.hcl)?$|^go\.sum$/.test(name));
    return SIDE_FOLDER.test(path) && !hasLockFile();
}
/** Whether a folder of this name holds examples, tests, fixtures, vendored code or the output of a build. */
function isExcludedName(name) {
    return EXCLUDED_NAME.test(name) || EXCLUDED_WORD.test(name);
}
function hasCMakeSourceFolder(host, path) {
    const entries = listEntriesOrNone(host, getPathRules(host).join(path, "build"));
    const isBuildTree = entries.some(({ name }) => FOREIGN_MARKERS.includes(name));
    return !isBuildTree && entries.some(({ name, isFolder }) => isFolder && name === "cmake");
}
function listEntriesOrNone(host, path) {
    try {
        return host.listEntries?.(path, MAX_ENTRIES_PER_FOLDER) ?? [];
    }
    catch {
        return [];
    }
}

import { getPathRules, toPathFromRoot } from "../../host/paths.js";
import { PIN_FILES } from "../pins/files/index.js";
import { listFoldersToRoot } from "../pins/find.js";
import { openFolder, readFolder } from "../pins/folder.js";
import { listManifests, MANIFESTS } from "./manifests/index.js";
import { findToolSigns, isToolReplaced, isToolSign } from "./signs.js";
import { walkFolders } from "./walk.js";
const MAX_PROJECTS = 200;
const KNOWN_FILES = PIN_FILES.concat(MANIFESTS);
export function openRepository(host, root) {
    const knownNames = new Set(KNOWN_FILES.map(({ path }) => path.split("/")[0]));
    const projectsByPath = new Map();
    const walkedFolders = new Map();
    function read(path) {
        const project = projectsByPath.get(path) ?? readProject(walkedFolders.get(path) ?? openFolder(host, root, path, KNOWN_FILES));
        projectsByPath.set(path, project);
        return project;
    }
    function isProjectFile(name) {
        return knownNames.has(name) || isToolSign(name);
    }
    return {
        readUpward: (path) => Promise.all(listFoldersToRoot(host, path, root).map(read)),
        async readBelow(start) {
            if (holdsUnrelatedFolders(host, start))
                return { projects: [], isCut: false };
            const { folders, isCut } = walkFolders(host, root, start, isProjectFile);
            for (const folder of folders)
                walkedFolders.set(folder.path, folder);
            const projects = await Promise.all(folders.slice(0, MAX_PROJECTS).map(({ path }) => read(path)));
            return { projects, isCut: isCut || folders.length > MAX_PROJECTS };
        },
    };
}
async function readProject(folder) {
    const { host, root, names } = folder;
    const pinEntries = await readFolder(folder, PIN_FILES);
    const manifestEntries = await readFolder(folder, listManifests(names));
    const signs = findToolSigns(names);
    for (const tool of signs.keys()) {
        if (isToolReplaced(tool, names))
            signs.delete(tool);
    }
    return { folder, path: toPathFromRoot(host, root, folder.path), pinEntries, manifestEntries, signs };
}
/** What lies below a home folder or the top of the file system is not one project. */
function holdsUnrelatedFolders(host, path) {
    return path === (host.env.HOME ?? host.env.USERPROFILE) || path === getPathRules(host).dirname(path);
}

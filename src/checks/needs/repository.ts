import { getPathRules, toPathFromRoot } from "../../host/paths.js";
import type { Host } from "../../host/types.js";
import { PIN_FILES } from "../pins/files/index.js";
import { listFoldersToRoot } from "../pins/find.js";
import { type FileEntry, openFolder, readFolder } from "../pins/folder.js";
import type { Folder } from "../pins/pin.js";
import { listManifests, MANIFESTS } from "./manifests/index.js";
import { findToolSigns, isToolReplaced, isToolSign } from "./signs.js";
import { walkFolders } from "./walk.js";

/** A folder, with all that its own files say. */
export interface Project {
  folder: Folder;
  /** From the repository's root, which is `.`. */
  path: string;
  /** The entries of the files that the pins pack reads too. */
  pinEntries: FileEntry[];
  manifestEntries: FileEntry[];
  /** The tools that it uses at no stated version, each with the file that shows it. */
  signs: Map<string, string>;
}

/** Reads the folders of a repository, each at most once. Nothing here rejects. */
export interface Repository {
  /** The folder at this absolute path, and then each above it up to the root. */
  readUpward(path: string): Promise<Project[]>;
  /** The project folders below `start`, and whether a limit left some out. */
  readBelow(start: string): Promise<{ projects: Project[]; isCut: boolean }>;
}

const MAX_PROJECTS = 200;
const KNOWN_FILES = PIN_FILES.concat(MANIFESTS);

export function openRepository(host: Host, root: string): Repository {
  const knownNames = new Set(KNOWN_FILES.map(({ path }) => path.split("/")[0]));
  const projectsByPath = new Map<string, Promise<Project>>();
  const walkedFolders = new Map<string, Folder>();

  function read(path: string): Promise<Project> {
    const project =
      projectsByPath.get(path) ?? readProject(walkedFolders.get(path) ?? openFolder(host, root, path, KNOWN_FILES));
    projectsByPath.set(path, project);
    return project;
  }

  function isProjectFile(name: string): boolean {
    return knownNames.has(name) || isToolSign(name);
  }

  return {
    readUpward: (path) => Promise.all(listFoldersToRoot(host, path, root).map(read)),
    async readBelow(start) {
      if (holdsUnrelatedFolders(host, start)) return { projects: [], isCut: false };
      const { folders, isCut } = walkFolders(host, root, start, isProjectFile);
      for (const folder of folders) walkedFolders.set(folder.path, folder);
      const projects = await Promise.all(folders.slice(0, MAX_PROJECTS).map(({ path }) => read(path)));
      return { projects, isCut: isCut || folders.length > MAX_PROJECTS };
    },
  };
}

async function readProject(folder: Folder): Promise<Project> {
  const { host, root, names } = folder;
  const pinEntries = await readFolder(folder, PIN_FILES);
  const manifestEntries = await readFolder(folder, listManifests(names));
  const signs = findToolSigns(names);
  for (const tool of signs.keys()) {
    if (isToolReplaced(tool, names)) signs.delete(tool);
  }
  return { folder, path: toPathFromRoot(host, root, folder.path), pinEntries, manifestEntries, signs };
}

/** What lies below a home folder or the top of the file system is not one project. */
function holdsUnrelatedFolders(host: Host, path: string): boolean {
  return path === (host.env.HOME ?? host.env.USERPROFILE) || path === getPathRules(host).dirname(path);
}

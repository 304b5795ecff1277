import { posix } from "node:path";
import type { Host } from "../../host/types.js";
import { isPin } from "../pins/pin.js";
import { openRepository, type Project } from "./repository.js";
import { isSideFolder } from "./walk.js";

export interface ProjectSummary {
  /** From the repository's root, which is `.`. */
  folder: string;
  /** The names of the files and folders in it. */
  names: ReadonlySet<string>;
  needs: ProjectNeed[];
}

export interface ProjectNeed {
  /** As pins name it: `node`, `python`, `rustc`. */
  tool: string;
  /** From the repository's root. */
  file: string;
  /** Absent where the file only shows that the tool is used. */
  wanted?: string;
  /** Whether the file is one that the pins pack reads. */
  isPin: boolean;
}

/** The root and each project folder below it, with the tools that its own files ask for. Runs nothing, and never rejects. */
export async function listProjects(host: Host, root: string): Promise<ProjectSummary[]> {
  const repository = openRepository(host, root);
  const { projects } = await repository.readBelow(root);
  return (await repository.readUpward(root))
    .concat(projects.filter(({ path, folder }) => !isSideFolder(path, folder.names)))
    .map((project) => ({ folder: project.path, names: project.folder.names, needs: listNeeds(project) }));
}

/** Each tool once, by the first file that asks for it. */
function listNeeds({ path, pinEntries, manifestEntries, signs }: Project): ProjectNeed[] {
  const needs = new Map<string, ProjectNeed>();
  for (const entry of pinEntries.concat(manifestEntries)) {
    const { tool, file } = entry;
    if (!tool || needs.has(tool) || !isPin(entry) || entry.isOptional) continue;
    needs.set(tool, { tool, file, wanted: entry.text, isPin: pinEntries.includes(entry) });
  }
  for (const [tool, name] of signs) {
    if (!needs.has(tool)) needs.set(tool, { tool, file: posix.join(path, name), isPin: false });
  }
  return [...needs.values()];
}

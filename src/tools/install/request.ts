import type { Host } from "../../host/types.js";
import type { WantedVersion } from "./wanted.js";

/** What a remedy depends on. Whoever has only the log of a machine can describe it, with a `which` that finds nothing. */
export type Machine = Pick<Host, "platform" | "env" | "uid" | "which">;

/** The file that asks for a version. */
export interface VersionFile {
  /** From the repository's root, with forward slashes. */
  path: string;
  /** In package.json, the member that asks. Each belongs to another version manager. */
  member?: "volta" | "packageManager" | "engines" | "devEngines";
}

/** A tool to install. */
export interface InstallRequest {
  /** The name of the tool that is installed to get it: `java` for `javac`. */
  tool: string;
  wanted: WantedVersion;
  file?: VersionFile;
}

/** The file's name without its folder. mise's files have many names, and all count as `mise.toml`. */
export function getFileName({ path }: VersionFile): string {
  const isMiseFile = /(?:^|\/)\.?mise(?:\.\w+)?\.toml$|mise\/(?:config|conf\.d\/[^/]+)\.toml$/.test(path);
  return isMiseFile ? "mise.toml" : path.slice(path.lastIndexOf("/") + 1);
}

/** The folder that the file speaks for. Undefined for the repository's root. */
export function getProjectFolder({ path }: VersionFile): string | undefined {
  const folders = path.split("/").slice(0, -1);
  const settingsIndex = folders.findIndex((name) => /^(?:\.config|\.?mise)$/.test(name));
  return folders.slice(0, settingsIndex < 0 ? undefined : settingsIndex).join("/") || undefined;
}

export function hasProgram(machine: Machine, program: string): boolean {
  return machine.which(program).length > 0;
}

import type { Host } from "../../host/types.js";

/** What a remedy depends on. Whoever has only the log of a machine can describe it, with a `which` that finds nothing. */
export type Machine = Pick<Host, "platform" | "env" | "uid" | "which">;

/** The file that asks for a version. */
export interface VersionFile {
  /** From the repository's root, with forward slashes. */
  path: string;
  /** In package.json, the member that asks. Each belongs to another version manager. */
  member?: "volta" | "packageManager" | "engines" | "devEngines";
}

// Questions about files that may well be absent. None of these throws.
import { ignoreErrors } from "../errors.js";
import type { Host } from "./types.js";

/** The text of a file, or an empty text if it cannot be read. */
export function readFileOrEmpty(host: Host, path: string, maxBytes?: number): Promise<string> {
  return host.readFile(path, maxBytes).catch(() => "");
}

/** The names in a folder, or none if it cannot be listed. */
export function listFolderOrEmpty(host: Host, folder: string): string[] {
  return ignoreErrors(() => host.list(folder)) ?? [];
}

export function isFile(host: Host, path: string): boolean {
  return host.stat(path)?.kind === "file";
}

export function isFolder(host: Host, path: string): boolean {
  return host.stat(path)?.kind === "folder";
}

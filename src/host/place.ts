import { isAbsolute, resolve } from "node:path";
import { DoctorError, getErrorMessage } from "../errors.js";
import { shortenToLine } from "../wording/shorten.js";
import { realPath, stat } from "./files.js";
import { createNodeHost } from "./node.js";
import type { Host } from "./types.js";

/** The machine as seen from `folder`, which the user calls `option`, and the folder that the process started in. */
export function openHost(folder: string | undefined, option: string, env?: Host["env"]): { host: Host; start: string } {
  const start = startingFolder(folder);
  const cwd = resolve(start, folder ?? ".");
  if (stat(cwd)?.kind !== "folder")
    throw new DoctorError("E_USAGE", `${option}: ${shortenToLine(cwd)} is not a folder.`);
  return { host: createNodeHost(realPath(cwd) ?? cwd, env), start };
}

function startingFolder(folder: string | undefined): string {
  try {
    return process.cwd();
  } catch (error) {
    if (folder && isAbsolute(folder)) return folder;
    throw new DoctorError(
      "E_USAGE",
      `The working directory has been deleted or cannot be read (${getErrorMessage(error)}).`,
    );
  }
}

import fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { DoctorError, getErrorMessage } from "../errors.js";
import { findRealPath, getFileInfo } from "./files.js";

/** Under `>>log` these are links to the log, which must not be replaced. */
const OWN_STREAMS = new Map(Object.entries({ "/dev/stdout": 1, "/dev/fd/1": 1, "/dev/stderr": 2, "/dev/fd/2": 2 }));

/** Writes doctor.json to `output`, which may be a folder, and returns its path. `option` names the setting in an error. */
export function saveOutput(cwd: string, output: string, text: string, option: string): string {
  const given = resolve(cwd, output);
  const path = /[\\/]$/.test(output) || getFileInfo(given)?.kind === "folder" ? join(given, "doctor.json") : given;
  try {
    if (output === "-") throw new Error("give a file. For standard output, use --json");
    if (/[\\/]\.github[\\/]doctor\.(json|ya?ml)$/i.test(path)) throw new Error("that is the place of the config");
    writeFileAtomically(path, text);
    return path;
  } catch (error) {
    throw new DoctorError("E_USAGE", `${option}: cannot write ${path}: ${getErrorMessage(error)}`);
  }
}

/** Writes the whole file or leaves the old one, so that a reader never sees half of it. */
export function writeFileAtomically(path: string, text: string): void {
  const descriptor = OWN_STREAMS.get(path);
  if (getFileInfo(path)?.kind === "other") writeToDevice(path, text);
  else if (descriptor !== undefined) fs.writeFileSync(descriptor, text);
  else replaceFile(findRealPath(path) ?? path, text);
}

function replaceFile(target: string, text: string): void {
  const draft = `${target}.${process.pid}.tmp`;
  makeFolder(dirname(target));
  try {
    fs.writeFileSync(draft, text);
    fs.renameSync(draft, target);
  } catch (error) {
    if (getFileInfo(draft)) fs.rmSync(draft);
    throw error;
  }
}

/** Throws if there is a file of that name already. */
export function writeNewFile(path: string, text: string): void {
  makeFolder(dirname(path));
  fs.writeFileSync(path, text, { flag: "wx" });
}

/** Makes a folder and those above it. Node's own recursive mkdir never returns for a path under /proc. */
export function makeFolder(path: string, mode?: number): void {
  if (getFileInfo(path) || dirname(path) === path) return;
  makeFolder(dirname(path), mode);
  try {
    fs.mkdirSync(path, { mode });
  } catch (error) {
    // Another run may have made it meanwhile.
    if (!getFileInfo(path)) throw error;
  }
}

/** A device or a pipe must not be replaced. The first open fails, where the second would wait, if a pipe has no reader. */
function writeToDevice(path: string, text: string): void {
  const held = fs.openSync(path, fs.constants.O_WRONLY | (fs.constants.O_NONBLOCK ?? 0));
  try {
    fs.writeFileSync(path, text);
  } finally {
    fs.closeSync(held);
  }
}

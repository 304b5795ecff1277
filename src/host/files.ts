import fs from "node:fs";
import { Socket } from "node:net";
import { addAbortSignal, type Readable } from "node:stream";
import { getErrorCode, getErrorMessage } from "../errors.js";
import { formatSize, MIB } from "../wording/units.js";
import { decodeText } from "./decode.js";
import type { FileInfo } from "./types.js";

/** Without it, opening a FIFO waits for a writer, and nothing can interrupt that. Windows has no such flag. */
const READ_FLAGS = fs.constants.O_RDONLY | (fs.constants.O_NONBLOCK ?? 0);
/** Starting a child takes up to nine, and files must still be read meanwhile. */
const SPARE_DESCRIPTORS = 12;
const CAUSES: Record<string, string | undefined> = {
  ENOENT: "it does not exist",
  ENOTDIR: "it does not exist",
  EACCES: "permission is denied",
  ELOOP: "its links form a loop",
  ENXIO: "it is not a regular file",
};

export function stat(path: string): FileInfo | undefined {
  const stats = statOf(path);
  if (!stats) return undefined;
  return {
    kind: stats.isFile() ? "file" : stats.isDirectory() ? "folder" : "other",
    size: stats.size,
    modifiedMs: stats.mtimeMs,
  };
}

export function realPath(path: string): string | undefined {
  try {
    return fs.realpathSync.native(path);
  } catch {
    return undefined;
  }
}

/** The real path of a file that this user may run. */
export function resolveExecutable(path: string): string | undefined {
  try {
    const stats = fs.statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    fs.accessSync(path, fs.constants.X_OK);
    return realPath(path) ?? path;
  } catch (error) {
    // An App Execution Alias of the Microsoft Store refuses `stat`, and still runs.
    return getErrorCode(error) === "EACCES" && /\\WindowsApps\\/i.test(path) ? path : undefined;
  }
}

/** Node loses the descriptors of a child that it could not start for lack of more, so trying is no way to find out. */
export function hasSpareDescriptors(): boolean {
  const held: number[] = [];
  try {
    while (held.length < SPARE_DESCRIPTORS) held.push(fs.openSync("/dev/null", "r"));
    return true;
  } catch (error) {
    return getErrorCode(error) !== "EMFILE" && getErrorCode(error) !== "ENFILE";
  } finally {
    for (const fd of held) fs.closeSync(fd);
  }
}

export async function readFile(path: string, maxBytes: number): Promise<string> {
  const { fd, stats } = open(path);
  if (stats.isFile() && stats.size <= maxBytes) {
    if (stats.size < MIB) return decodeText(readAndClose(fd, maxBytes));
    return readStream(fs.createReadStream("", { fd, highWaterMark: MIB }), maxBytes);
  }
  fs.closeSync(fd);
  throw new Error(stats.isFile() ? tooLarge(maxBytes) : stats.isDirectory() ? "it is a folder" : CAUSES.ENXIO);
}

export async function readInput(path: string, maxBytes: number, signal: AbortSignal): Promise<string> {
  if (path === "-" || path === "/dev/stdin") return readStream(addAbortSignal(signal, process.stdin), maxBytes);
  if (!statOf(path)?.isFIFO()) return readFile(path, maxBytes);
  return readStream(addAbortSignal(signal, new Socket({ fd: open(path).fd, writable: false })), maxBytes);
}

function statOf(path: string): fs.Stats | undefined {
  try {
    return fs.statSync(path, { throwIfNoEntry: false });
  } catch {
    return undefined;
  }
}

function open(path: string): { fd: number; stats: fs.Stats } {
  try {
    const fd = fs.openSync(path, READ_FLAGS);
    return { fd, stats: fs.fstatSync(fd) };
  } catch (error) {
    throw new Error(CAUSES[getErrorCode(error) ?? ""] ?? getErrorMessage(error));
  }
}

/** Files under /proc report no size, so the limit is kept while reading too. */
function readAndClose(fd: number, maxBytes: number): Buffer {
  try {
    const chunks: Buffer[] = [];
    for (let size = 0; size <= maxBytes; ) {
      const chunk = Buffer.allocUnsafe(16_384);
      const length = fs.readSync(fd, chunk);
      if (length === 0) return Buffer.concat(chunks);
      chunks.push(chunk.subarray(0, length));
      size += length;
    }
    throw new Error(tooLarge(maxBytes));
  } finally {
    fs.closeSync(fd);
  }
}

async function readStream(stream: Readable, maxBytes: number): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > maxBytes) throw new Error(tooLarge(maxBytes));
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks));
}

const tooLarge = (maxBytes: number) =>
  `it is larger than the limit of ${maxBytes % MIB === 0 ? `${maxBytes / MIB} MiB` : formatSize(maxBytes)}`;

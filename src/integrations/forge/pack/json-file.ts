import { Buffer } from "node:buffer";
import { getErrorMessage } from "../../../errors.js";
import type { Host } from "../../../host/types.js";
import { isObject, type JsonObject } from "../../../parsing/json.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { MIB } from "../../../wording/units.js";

const BOM_BYTES = 3;

export interface JsonFile {
  exists: boolean;
  /** Empty unless the file holds an object, which is how feature-forge goes on without one. */
  value: JsonObject;
  /** The source, if it is JSON. */
  text?: string;
  /** Why `value` is not the file's, in words. */
  error?: string;
}

/** A file that should hold a JSON object. Never rejects. */
export async function readJsonFile(host: Host, path: string): Promise<JsonFile> {
  const info = host.stat(path);
  const exists = info?.kind === "file";
  try {
    const text = await host.readFile(path, 16 * MIB);
    if (info && wasConverted(text, info.size)) {
      return { exists, value: {}, error: "feature-forge reads only UTF-8 without a byte order mark" };
    }
    const value: unknown = JSON.parse(text);
    return isObject(value) ? { exists, value, text } : { exists, value: {}, text, error: "it is not a JSON object" };
  } catch (error) {
    return { exists, value: {}, error: shortenToLine(getErrorMessage(error)) };
  }
}

export const isFile = (host: Host, path: string) => host.stat(path)?.kind === "file";
export const isFolder = (host: Host, path: string) => host.stat(path)?.kind === "folder";

export const textOf = (value: unknown): string | null => (typeof value === "string" ? value : null);
/** A string with more than space in it. */
export const filled = (value: unknown): string | null => (textOf(value)?.trim() ? textOf(value) : null);
/** An object, or an empty one in place of anything else. */
export const objectOf = (value: unknown): JsonObject => (isObject(value) ? value : {});

/**
 * The host decodes encodings that feature-forge rejects, and a file that forge ignores must not pass here.
 * Plain UTF-8 is as long on disk as its text, but for one carriage return a line.
 */
function wasConverted(text: string, size: number): boolean {
  const dropped = size - Buffer.byteLength(text);
  const lineEnds = text.split("\n").length - 1;
  return dropped < 0 || dropped > lineEnds || (dropped === BOM_BYTES && lineEnds !== BOM_BYTES);
}

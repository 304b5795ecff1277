import { statSync } from "node:fs";
import { dirname } from "node:path";
import { getErrorMessage } from "../errors.js";
import { isObject } from "../parsing/json.js";
import { MIB } from "../wording/units.js";
import { type ArtifactAccess, loadArtifactClient, TRANSFER_LIMIT_MS } from "./artifact-client.js";
import { runWithinLimit } from "./time-limit.js";

const EXTRA_MS_PER_MIB = 1000;

export interface Upload {
  name: string;
  /** Used if the run has an artifact called `name` already. */
  fallbackName: string;
  /** All in one folder. */
  files: string[];
  retentionDays?: number;
}

/** Rejects with the cause in words. */
export async function uploadArtifact(
  access: ArtifactAccess,
  { name, fallbackName, files, retentionDays }: Upload,
): Promise<{ name: string; id: number }> {
  const client = await loadArtifactClient(access);
  const uploadAs = async (name: string) => {
    const { id = 0 } = await client.uploadArtifact(name, files, dirname(files[0] ?? "."), { retentionDays });
    return { name, id };
  };
  const totalBytes = files.reduce((total, file) => total + statSync(file).size, 0);
  const limitMs = (access.limitMs ?? TRANSFER_LIMIT_MS) + Math.floor(totalBytes / MIB) * EXTRA_MS_PER_MIB;
  try {
    return await runWithinLimit(limitMs, access.signal, () =>
      uploadAs(name).catch((error) => (isNameTaken(error) ? uploadAs(fallbackName) : Promise.reject(error))),
    );
  } catch (error) {
    // The storage client's errors have a status, and often no words.
    if (!isObject(error) || typeof error.statusCode !== "number") throw error;
    throw new Error(`the storage answered ${error.statusCode}: ${getErrorMessage(error)}`);
  }
}

/** The client's error has no code for this. */
function isNameTaken(error: unknown): boolean {
  return /\b409\b|already exists/i.test(getErrorMessage(error));
}

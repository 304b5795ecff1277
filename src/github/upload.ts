import { statSync } from "node:fs";
import { dirname } from "node:path";
import { getErrorMessage } from "../errors.js";
import { isObject } from "../parsing/json.js";
import type { Report } from "../report/schema.js";
import { MIB } from "../wording/units.js";
import { loadArtifactClient } from "./artifact-client.js";
import { makeArtifactName } from "./names.js";
import { folded, getRunUrl, type Step } from "./step.js";
import { runWithinLimit } from "./time-limit.js";

/** Long enough for the client's first retry, which comes after eight seconds. Each MiB adds a second. */
const UPLOAD_MS = 15_000;

export interface Artifact {
  name: string;
  id: number;
  url: string;
}

/** Uploads `files`, which are in one folder. A failure is a warning, and gives nothing. */
export async function uploadReport(
  step: Step,
  report: Report,
  files: string[],
  retentionDays?: number,
): Promise<Artifact | undefined> {
  try {
    const client = await loadArtifactClient();
    const send = async (unique: boolean) => {
      const name = makeArtifactName(step, report.label, { merged: report.legs !== undefined, unique });
      const { id = 0 } = await client.uploadArtifact(name, files, dirname(files[0] ?? "."), { retentionDays });
      return { name, id, url: `${getRunUrl()}/artifacts/${id}` };
    };
    const sendUnderFreeName = () =>
      send(false).catch((error) =>
        /\b409\b|already exists/i.test(getErrorMessage(error)) ? send(true) : Promise.reject(error),
      );
    const size = files.reduce((total, file) => total + statSync(file).size, 0);
    return await folded("Uploading doctor.json", () =>
      runWithinLimit(UPLOAD_MS + Math.floor(size / MIB) * 1000, step.signal, sendUnderFreeName),
    );
  } catch (error) {
    step.note(
      "warning",
      `The artifact was not uploaded: ${causeOf(error)}. The report is at the output report-path, and "artifact: false" turns uploads off.`,
    );
    return undefined;
  }
}

/** The storage client's errors have a status, and often no words. */
function causeOf(error: unknown): string {
  const status = isObject(error) ? error.statusCode : undefined;
  return typeof status === "number"
    ? `the storage answered ${status}: ${getErrorMessage(error)}`
    : getErrorMessage(error);
}

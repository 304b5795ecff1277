import { unzipSync } from "fflate";
import { getErrorMessage } from "../errors.js";
import { decodeText } from "../host/decode.js";
import { MIB } from "../wording/units.js";

export const MAX_ARTIFACT_BYTES = 64 * MIB;
export const TOO_LARGE_MESSAGE = "it is larger than the limit of 64 MiB";

/** The doctor.json in an artifact's archive. It is unpacked in memory, so no name in the archive is ever a path. */
export function extractDoctorJson(archive: Uint8Array): string {
  let bytes: Uint8Array | undefined;
  let size = 0;
  try {
    const filter = ({ name, originalSize }: { name: string; originalSize: number }) => {
      if (name !== "doctor.json") return false;
      size += originalSize;
      return size <= MAX_ARTIFACT_BYTES;
    };
    bytes = unzipSync(archive, { filter })["doctor.json"];
  } catch (error) {
    throw new Error(`it is not a whole zip archive (${getErrorMessage(error)})`);
  }
  if (size > MAX_ARTIFACT_BYTES) throw new Error(TOO_LARGE_MESSAGE);
  if (!bytes) throw new Error("it holds no doctor.json");
  return decodeText(bytes);
}

import { runInit } from "../commands/init.js";
import { findNearestConfig } from "../config/find.js";
import type { Session } from "../engine/session.js";
import { DoctorError, getErrorMessage } from "../errors.js";
import { toPathFromRoot } from "../host/paths.js";
import { writeNew } from "../host/write.js";
import { formatJson } from "../parsing/json.js";

/** Writes a first config, and returns what to tell the user. */
export async function writeFirstConfig({ host, root }: Session, json: boolean): Promise<string> {
  const existing = findNearestConfig(host, root);
  if (existing)
    throw new DoctorError(
      "E_USAGE",
      `${toPathFromRoot(host, root, existing)} is there already, and init never overwrites.`,
    );
  const { path, config, step } = await runInit(host, root);
  try {
    writeNew(path, config);
  } catch (error) {
    throw new DoctorError("E_USAGE", `Cannot write ${path}: ${getErrorMessage(error)}`);
  }
  if (json) return formatJson({ path, step });
  return `Wrote ${toPathFromRoot(host, root, path)}. Add this step to your workflow, after the checkout and the setup steps:\n\n  ${step}\n\nOWNER stands for the account that hosts ci-doctor.\n`;
}

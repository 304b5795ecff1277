import { type InitResult, runInit } from "../commands/init.js";
import { findNearestConfig } from "../config/find.js";
import type { Session } from "../engine/session.js";
import { DoctorError, getErrorMessage } from "../errors.js";
import { toPathFromRoot } from "../host/paths.js";
import { writeNewFile } from "../host/write.js";
import { formatJson } from "../parsing/json.js";
import { escapeForLog } from "../wording/log.js";
import { formatCount, formatList } from "../wording/phrases.js";
import { shortenToLine } from "../wording/shorten.js";

const MAX_NAMES_SHOWN = 20;

/** Writes a first config, and returns what to tell the user. */
export async function writeFirstConfig({ host, root }: Session, asJson: boolean): Promise<string> {
  const existing = findNearestConfig(host, root);
  if (existing) {
    const shownPath = toPathFromRoot(host, root, existing);
    throw new DoctorError("E_USAGE", `${shownPath} is there already, and init never overwrites.`);
  }
  const result = await runInit(host, root);
  const { path, config, step, tools, services, problems } = result;
  try {
    writeNewFile(path, config);
  } catch (error) {
    throw new DoctorError("E_USAGE", `Cannot write ${path}: ${getErrorMessage(error)}`);
  }
  if (asJson) return formatJson({ path, step, tools, services, problems });
  const paragraphs = [
    `Wrote ${toPathFromRoot(host, root, path)}. ${describeContent(result)}`,
    ...problems.map((problem) => `Left out: ${shortenToLine(problem)}`),
    describePlace(result),
    `  ${step}`,
    "OWNER stands for the account that hosts ci-doctor.",
  ];
  return escapeForLog(`${paragraphs.join("\n\n")}\n`);
}

function describeContent({ tools, services }: InitResult): string {
  const sentences: string[] = [];
  if (tools.length > 0)
    sentences.push(`It declares ${formatCount(tools.length, "tool")}: ${formatList(tools, MAX_NAMES_SHOWN)}.`);
  if (services.length > 0) {
    const names = shortenToLine(formatList(services, MAX_NAMES_SHOWN));
    sentences.push(`It checks ${formatCount(services.length, "service")}: ${names}.`);
  }
  return (
    sentences.join(" ") ||
    "Found nothing to declare: no version file, manifest or workflow names a known tool. The file holds only examples."
  );
}

function describePlace({ jobCount, tools }: InitResult): string {
  if (jobCount > 0 || tools.length === 0) return "Add this step to each job, right after the checkout:";
  return "No workflow was read, so these tools count in every job. Add this step after the checkout and the setup steps:";
}

import { DoctorError, getErrorMessage } from "../../errors.js";
import { groupBy } from "../../group-by.js";
import type { Options } from "../../options/parse.js";
import type { Report } from "../../report/schema.js";
import { shortenToLine } from "../../wording/shorten.js";
import type { Session } from "../session.js";
import { REPORT_LIMIT_BYTES, readDoctorJson } from "./read.js";

/** The files that `reports` names, each once. A glob passes over our own `output`, which an earlier run may have left. */
export async function listReportFiles({ reports, output }: Options, { host, signal }: Session): Promise<string[]> {
  const exists = (path: string) => host.stat(path) !== undefined;
  const ownOutput = output && host.realPath(output);
  const files: string[][] = [];
  // A comma inside braces belongs to the glob.
  const pieces = reports.flatMap((line) => (exists(line) ? [line] : (line.match(/(?:\{[^{}]*\}|[^,])+/g) ?? [])));
  for (const piece of pieces.map((each) => each.trim()).filter(Boolean)) {
    if (exists(piece) || !/[*?[{]/.test(piece)) {
      files.push([piece]);
      continue;
    }
    const refuse = (cause: string) =>
      new DoctorError("E_REPORT", `Cannot read the reports ${shortenToLine(piece)}: ${cause}`);
    const matches = await host
      .glob(piece, ".", signal)
      .catch((error) => Promise.reject(refuse(getErrorMessage(error))));
    const others = matches.filter((file) => host.realPath(file) !== ownOutput);
    if (others.length === 0) throw refuse(`no file in ${host.cwd} matches`);
    files.push(others);
  }
  if (files.length === 0 && reports.length > 0) throw new DoctorError("E_REPORT", "The list of reports names no file");
  return [...groupBy(files.flat(), (file) => host.realPath(file) ?? file).values()].map(([first]) => first);
}

export const describeReportFile = (file: string) => (file === "-" ? "on standard input" : shortenToLine(file));

export function readReportText(file: string, { host }: Session, signal: AbortSignal): Promise<string> {
  return host.readInput(file, REPORT_LIMIT_BYTES, signal).catch((error) => {
    const cause = getErrorMessage(signal.aborted ? signal.reason : error);
    throw new DoctorError("E_REPORT", `Cannot read the report ${describeReportFile(file)}: ${cause}`);
  });
}

export async function readDoctorFile(file: string, session: Session, signal: AbortSignal): Promise<Report> {
  return readDoctorJson(await readReportText(file, session, signal), describeReportFile(file));
}

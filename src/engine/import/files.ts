import { DoctorError, getErrorMessage } from "../../errors.js";
import type { Options } from "../../options/parse.js";
import type { Report } from "../../report/schema.js";
import { shortenToLine } from "../../wording/shorten.js";
import { expandFileList } from "../file-list.js";
import type { Session } from "../session.js";
import { REPORT_LIMIT_BYTES, readDoctorJson } from "./read.js";

/** The files that `reports` names. A glob passes over our own `output`, which an earlier run may have left. */
export function listReportFiles({ reports, output }: Options, session: Session): Promise<string[]> {
  return expandFileList(reports, session, { noun: "reports", except: output });
}

/** What follows "the report" in a message. */
export function describeReportFile(file: string): string {
  return file === "-" ? "on standard input" : shortenToLine(file);
}

export function readReportText(file: string, { host }: Session, signal: AbortSignal): Promise<string> {
  return host.readInput(file, REPORT_LIMIT_BYTES, signal).catch((error) => {
    const cause = getErrorMessage(signal.aborted ? signal.reason : error);
    throw new DoctorError("E_REPORT", `Cannot read the report ${describeReportFile(file)}: ${cause}`);
  });
}

export async function readDoctorFile(file: string, session: Session, signal: AbortSignal): Promise<Report> {
  return readDoctorJson(await readReportText(file, session, signal), describeReportFile(file));
}

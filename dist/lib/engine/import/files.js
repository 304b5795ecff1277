import { DoctorError, getErrorMessage } from "../../errors.js";
import { shortenToLine } from "../../wording/shorten.js";
import { expandFileList } from "../file-list.js";
import { REPORT_LIMIT_BYTES, readDoctorJson } from "./read.js";
/** The files that `reports` names. A glob passes over our own `output`, which an earlier run may have left. */
export function listReportFiles({ reports, output }, session) {
    return expandFileList(reports, session, { noun: "reports", except: output });
}
/** What follows "the report" in a message. */
export function describeReportFile(file) {
    return file === "-" ? "on standard input" : shortenToLine(file);
}
export function readReportText(file, { host }, signal) {
    return host.readInput(file, REPORT_LIMIT_BYTES, signal).catch((error) => {
        const cause = getErrorMessage(signal.aborted ? signal.reason : error);
        throw new DoctorError("E_REPORT", `Cannot read the report ${describeReportFile(file)}: ${cause}`);
    });
}
export async function readDoctorFile(file, session, signal) {
    return readDoctorJson(await readReportText(file, session, signal), describeReportFile(file));
}

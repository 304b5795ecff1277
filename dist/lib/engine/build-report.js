import { assembleReport } from "../report/assemble.js";
import { getPatterns } from "./select.js";
/** The last step of every command: the redacted report, with the verdict that these settings give it. */
export function buildReport(draft, { promote, failOn }, { signal, redact }) {
    return assembleReport(draft, { promote: getPatterns(promote), failOn, cancelled: signal.aborted }, redact);
}

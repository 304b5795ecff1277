import type { Settings } from "../config/settings.js";
import { assembleReport, type ReportDraft } from "../report/assemble.js";
import type { Report } from "../report/schema.js";
import { getPatterns } from "./select.js";
import type { Session } from "./session.js";

/** The last step of every command: the redacted report, with the verdict that these settings give it. */
export function buildReport(
  draft: ReportDraft,
  { promote, failOn }: Settings,
  { signal, redact }: Pick<Session, "signal" | "redact">,
): Report {
  return assembleReport(draft, { promote: getPatterns(promote), failOn, cancelled: signal.aborted }, redact);
}

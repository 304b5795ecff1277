import { compareWithBaseline } from "../checks/drift/index.js";
import { resolveSettings } from "../config/settings.js";
import { buildReport } from "../engine/build-report.js";
import { describeReportFile, readDoctorFile } from "../engine/import/files.js";
import { selectChecks } from "../engine/select.js";
import type { Session } from "../engine/session.js";
import { rejectUnknownIds } from "../engine/unknown-ids.js";
import { DoctorError } from "../errors.js";
import { startDeadline } from "../host/time-limit.js";
import type { Options } from "../options/parse.js";
import { isDriftId, listToolIds } from "../report/ids.js";
import { findLegReport } from "../report/legs.js";
import type { Report } from "../report/schema.js";
import { shortenToLine } from "../wording/shorten.js";

/** What changed from one doctor.json to another. Its checks are the drift alone, so a failure in either is not its own. */
export async function runDiff(options: Options, session: Session): Promise<Report> {
  const [oldFile, newFile, ...rest] = options.reports;
  if (!oldFile || !newFile || rest.length > 0)
    throw new DoctorError("E_USAGE", "diff takes two files: ci-doctor diff OLD NEW.");
  const settings = resolveSettings(options);
  const { signal, clear } = startDeadline(session.host, session.signal, settings.deadlineMs);
  const [before, after] = await Promise.all([
    readDoctorFile(oldFile, session, signal),
    readDoctorFile(newFile, session, signal),
  ]).finally(clear);
  const label = options.label ?? (after.legs ? before : after).label;
  const pickLeg = (report: Report, file: string): Report => {
    const leg = findLegReport(report, label);
    if (leg) return leg;
    const example = shortenToLine(report.legs?.[0]?.label ?? "", 80);
    throw new DoctorError(
      "E_REPORT",
      `The report ${describeReportFile(file)} is merged. Choose one of its legs with --label, such as "${example}".`,
    );
  };
  const [old, current] = [pickLeg(before, oldFile), pickLeg(after, newFile)];
  const { drift, checks } = compareWithBaseline(
    { report: old },
    { ...current, checks: current.checks.filter(({ decidedBy }) => decidedBy !== "drift") },
  );
  rejectUnknownIds({ ...settings, hasBaseline: true }, checks, () => listToolIds(current.tools).filter(isDriftId));
  return buildReport(
    { ...current, checks: selectChecks(checks, settings), sections: undefined, drift },
    settings,
    session,
  );
}

import { resolveSettings } from "../config/settings.js";
import { addDrift, loadBaseline } from "../engine/baseline.js";
import { buildReport } from "../engine/build-report.js";
import { describeRun } from "../engine/describe-run.js";
import type { EntryFeatures } from "../engine/features.js";
import { draftFromImports } from "../engine/import/add-reports.js";
import { importReports } from "../engine/import/sources.js";
import { runWithDeadline } from "../engine/run.js";
import type { Session } from "../engine/session.js";
import { createUsageError, type Options } from "../options/parse.js";
import type { Report } from "../report/schema.js";

/** Makes one report of other tools' reports. It checks nothing itself, and reads no config. */
export async function runReport(options: Options, session: Session, features: EntryFeatures = {}): Promise<Report> {
  if (options.reports.length === 0 && options.run === undefined) {
    const alternative = features.runCommand ? `a command in ${options.nameOf("run")}` : "- for standard input";
    throw createUsageError(options.nameOf("reports"), `there is no report to read. Give files, or ${alternative}`);
  }
  const settings = resolveSettings(options);
  return runWithDeadline({ options, settings, session, features }, async (run) => {
    const thisRun = describeRun(session.host, options.label, options.matrix);
    const [imported, findBaseline] = await Promise.all([
      run.track(importReports(run)),
      loadBaseline(run, thisRun.label),
    ]);
    const draft = draftFromImports(thisRun, imported, { settings, redact: session.redact, label: options.label });
    return buildReport(addDrift(draft, findBaseline(draft.label), settings), settings, session);
  });
}

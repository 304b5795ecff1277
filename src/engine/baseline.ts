import { compareWithBaseline } from "../checks/drift/index.js";
import type { Settings } from "../config/settings.js";
import { DoctorError, getErrorMessage } from "../errors.js";
import { createUsageError } from "../options/parse.js";
import type { ReportDraft } from "../report/assemble.js";
import type { Baseline } from "../report/diff.js";
import { findLegReport } from "../report/legs.js";
import type { Report } from "../report/schema.js";
import { formatList } from "../wording/phrases.js";
import { shortenToLine } from "../wording/shorten.js";
import type { Run } from "./run.js";
import { selectChecks } from "./select.js";

/** A report that is taken in brings its own label, so the leg to compare with is chosen only afterwards. */
type FindBaseline = (label: string) => Baseline | undefined;

/** Reads what the `baseline` option names. */
export async function loadBaseline(run: Run, ownLabel: string): Promise<FindBaseline> {
  const { baseline } = run.options;
  if (baseline === undefined) return () => undefined;
  if (baseline.toLowerCase() !== "last-green") return loadBaselineFile(baseline, run);
  const lastGreen = await loadLastGreen(run, run.session.redact(ownLabel));
  return () => lastGreen;
}

/** Adds what has changed since the baseline, and the `drift-NAME` checks that are selected. */
export function addDrift(draft: ReportDraft, baseline: Baseline | undefined, settings: Settings): ReportDraft {
  if (!baseline) return draft;
  const { drift, checks } = compareWithBaseline(baseline, draft);
  return { ...draft, checks: [...draft.checks, ...selectChecks(checks, settings)], drift };
}

async function loadLastGreen({ options, features }: Run, label: string): Promise<Baseline | undefined> {
  if (!features.lastGreen) {
    throw createUsageError(options.nameOf("baseline"), "only the action can fetch last-green. Give a doctor.json");
  }
  const { readLastGreenLeg } = await import("./import/read.js");
  return features.lastGreen(label, (text) => readLastGreenLeg(text, label));
}

async function loadBaselineFile(file: string, { options, session, signal }: Run): Promise<FindBaseline> {
  const createError = (problem: string) => new DoctorError("E_REPORT", `${options.nameOf("baseline")}: ${problem}`);
  const { readDoctorFile } = await import("./import/files.js");
  const report = await readDoctorFile(file, session, signal).catch((error) => {
    throw createError(getErrorMessage(error));
  });
  return (label) => {
    const leg = findLegReport(report, label);
    if (leg) return { report: leg };
    throw createError(`${shortenToLine(file)} is merged and has no leg "${label}", only ${listLabels(report)}.`);
  };
}

function listLabels({ legs = [] }: Report): string {
  const labels = legs.map(({ label }) => label);
  return shortenToLine(formatList(labels, 5));
}

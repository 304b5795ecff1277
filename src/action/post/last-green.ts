import { compareWithBaseline } from "../../checks/drift/index.js";
import { readDoctorJson } from "../../engine/import/read.js";
import { getErrorMessage } from "../../errors.js";
import { rankChanges } from "../../explain/index.js";
import { startTimeout } from "../../host/time-limit.js";
import type { Host } from "../../host/types.js";
import type { ReportDraft } from "../../report/assemble.js";
import { findLegReport } from "../../report/legs.js";
import type { Diagnosis, Drift } from "../../report/schema.js";
import { getRunUrl } from "../runner.js";
import type { Step } from "../step.js";

const FETCH_LIMIT_MS = 7000;

/** What has changed since the last green run. Most tokens may not look there, so a refusal only adds to `notes`. */
export async function compareWithLastGreen(
  host: Host,
  step: Step,
  current: ReportDraft,
  diagnosis: Diagnosis,
  notes: string[],
): Promise<Drift | undefined> {
  const { signal, clear } = startTimeout(host, step.signal, FETCH_LIMIT_MS);
  try {
    const { fetchLastGreenLeg } = await import("../api.js");
    const green = await fetchLastGreenLeg({ ...step, signal }, current.label, (text) =>
      findLegReport(readDoctorJson(text, "of the last green run"), current.label),
    );
    if (!green.found) throw new Error(green.reason);
    const baseline = { report: green.report, runId: String(green.runId), url: getRunUrl(green.runId) };
    const { drift } = compareWithBaseline(baseline, current);
    return { ...drift, changes: rankChanges(drift.changes, diagnosis) };
  } catch (error) {
    notes.push(`Nothing was compared with the last green run: ${getErrorMessage(error)}.`);
    return undefined;
  } finally {
    clear();
  }
}

import { loadSettings, resolveSettings } from "../config/settings.js";
import { buildReport } from "../engine/build-report.js";
import { describeRun } from "../engine/describe-run.js";
import { type Explanation, explainSources } from "../engine/explain/sources.js";
import type { EntryFeatures } from "../engine/features.js";
import { selectChecks } from "../engine/select.js";
import type { Session } from "../engine/session.js";
import { rejectUnknownIds } from "../engine/unknown-ids.js";
import { addNote, combineDrift } from "../explain/sources/explained-job.js";
import { startDeadline } from "../host/time-limit.js";
import type { Options } from "../options/parse.js";
import { createCauseChecks } from "../report/cause-checks.js";
import { CAUSES } from "../report/causes.js";
import { makeId } from "../report/ids.js";
import { toRecord } from "../report/record.js";
import type { CheckRecord, Report } from "../report/schema.js";

/** Says why jobs failed, from their logs or from GitHub's record of their run. It runs no check. */
export async function runExplain(options: Options, session: Session, features: EntryFeatures = {}): Promise<Report> {
  const { host } = session;
  const settings = resolveSettings(options);
  const projectRules = { rules: await loadProjectRules(options, session, features), match: host.match };
  const { signal, clear } = startDeadline(host, session.signal, settings.deadlineMs);
  const readOptions = { signal, projectRules };
  const explanation = await explainSources({ options, session, features, readOptions }).finally(clear);

  const { jobs, gaps } = explanation;
  for (const gap of gaps) {
    if (features.warn) features.warn(gap);
    else if (jobs[0]) addNote(jobs[0], gap);
  }
  const diagnoses = jobs.map(({ diagnosis }) => diagnosis);
  const checks = jobs.length > 0 ? createCauseChecks(diagnoses) : [describeNoDiagnosis(explanation)];
  rejectUnknownIds(settings, checks, () => CAUSES.map((cause) => makeId("cause", cause)));

  const thisRun = describeRun(host, options.label, options.matrix);
  const draft = { checks: selectChecks(checks, settings), tools: {}, ...thisRun, diagnoses, drift: combineDrift(jobs) };
  return buildReport(draft, settings, session);
}

/** The config's other keys are for the jobs that it checks: its `fail-on: warn` would fail every explanation. */
async function loadProjectRules(options: Options, { host, root }: Session, features: EntryFeatures) {
  // A log on a person's machine need not belong to the repository that they are in.
  const isInWorkflow = features.findRunToExplain !== undefined;
  if (!isInWorkflow && options.config === undefined) return [];
  return (await loadSettings(options, { host, root })).causes;
}

/** Either no job failed, or GitHub did not tell. The one must never pass for the other. */
function describeNoDiagnosis({ gaps, noFailures }: Explanation): CheckRecord {
  const common = { severity: "advisory", decidedBy: "explain", title: "failed jobs" } as const;
  if (gaps.length > 0) return toRecord({ ...common, id: "cause-unknown", status: "unknown", detail: gaps.join(" ") });
  return toRecord({ ...common, id: "cause-none", status: "na", detail: noFailures.join(". ") });
}

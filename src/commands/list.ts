import { loadSettings } from "../config/settings.js";
import { makePlan } from "../engine/plan.js";
import { getPatterns, selectPlannedChecks } from "../engine/select.js";
import type { Session } from "../engine/session.js";
import { rejectUnknownIds } from "../engine/unknown-ids.js";
import type { Options } from "../options/parse.js";
import type { PlannedCheck } from "../output/plan.js";
import { redactAll } from "../report/redact.js";
import { isPromotedBy } from "../report/verdict.js";

/** Every check that would run, and why. No process is started. */
export async function runList(options: Options, session: Session): Promise<PlannedCheck[]> {
  const settings = await loadSettings(options, session);
  const plan = await makePlan(settings, session);
  // The ids of another tool's report are known only when it has been read.
  if (options.reports.length === 0) rejectUnknownIds(settings, plan.checks, plan.listOtherIds);
  const promote = getPatterns(settings.promote);
  const planned = selectPlannedChecks(plan, settings).map((check) => {
    const { id, title = id, severity = "blocking", why = "", wanted, needs, platforms, jobs } = check;
    return { id, title, severity, promoted: isPromotedBy(promote, check), why, wanted, needs, platforms, jobs };
  });
  return redactAll(planned, session.redact);
}

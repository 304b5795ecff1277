import { loadSettings } from "../config/settings.js";
import { makePlan } from "../engine/plan.js";
import { getPatterns, rejectUnknownIds, selectPlannedChecks } from "../engine/select.js";
import type { Session } from "../engine/session.js";
import type { Options } from "../options/parse.js";
import type { PlannedCheck } from "../output/plan.js";
import { matchesAny } from "../report/ids.js";
import { redactAll } from "../report/redact.js";

/** Every check that would run, and why. No process is started. */
export async function runList(options: Options, { host, root, redact }: Session): Promise<PlannedCheck[]> {
  const settings = await loadSettings(options, host, root);
  const plan = await makePlan(settings, host, root);
  if (options.reports.length === 0) rejectUnknownIds(settings, plan.checks, plan.otherIds);
  const promote = getPatterns(settings.promote);
  const planned = selectPlannedChecks(plan, settings).map(
    ({ id, title = id, severity = "blocking", why = "", wanted, needs, platforms }) => {
      return { id, title, severity, promoted: matchesAny(promote, id), why, wanted, needs, platforms };
    },
  );
  return redactAll(planned, redact);
}

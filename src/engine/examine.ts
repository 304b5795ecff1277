import { compareWithBaseline } from "../checks/drift/index.js";
import type { EntryFeatures } from "../commands/check.js";
import type { Settings } from "../config/settings.js";
import { awaitUnlessAbandoned } from "../host/time-limit.js";
import type { Options } from "../options/parse.js";
import type { ReportDraft } from "../report/assemble.js";
import type { Report } from "../report/schema.js";
import type { Toolbox } from "../tools/toolbox.js";
import { GRACE_MS } from "./attempt.js";
import { buildReport } from "./build-report.js";
import { describeRun } from "./describe-run.js";
import { makePlan, NO_PLAN, type Plan } from "./plan.js";
import { runChecks } from "./run.js";
import { rejectUnknownIds, selectChecks, selectPlannedChecks } from "./select.js";
import type { Session } from "./session.js";

export interface Run {
  mode: "check" | "report";
  options: Options;
  settings: Settings;
  extras: EntryFeatures;
  toolbox: Toolbox;
  /** Aborts at the deadline, and on cancellation. */
  signal: AbortSignal;
  /** All that may have children running. After an error, the caller aborts and waits for it. */
  started: Promise<unknown>[];
}

/** Plans and runs the checks, takes in the reports and fetches the baseline, all at once, and makes one report of them. */
export async function examine(
  { mode, options, settings, extras, toolbox, signal, started }: Run,
  session: Session,
): Promise<Report> {
  const { host, root } = session;
  const takesIn = options.reports.length > 0 || options.run !== undefined;
  const plan = mode === "check" ? await makePlan(settings, host, root, toolbox) : NO_PLAN;
  // The ids of another tool's report are known only when it has been read.
  if (!takesIn) rejectUnknownIds(settings, plan.checks, plan.otherIds);
  const context = describeRun(host, options.label, extras.matrix);

  const intake = async () =>
    takesIn
      ? (await import("./import/sources.js")).importReports(
          options,
          session,
          signal,
          settings.deadlineMs,
          extras.runCommand,
        )
      : undefined;
  const fetchBaseline = async () =>
    options.baseline
      ? (await import("./baseline.js")).findBaseline(options, session, signal, context.label, extras.lastGreen)
      : undefined;
  const stages = [observe(plan, settings, session, signal), intake()] as const;
  started.push(...stages);
  const [observed, intakes, baselineFor] = await Promise.all([...stages, fetchBaseline()]);

  let draft: ReportDraft = { checks: observed.checks, tools: observed.tools, ...context, sections: observed.sections };
  if (intakes) {
    const { addImportedReports: foldIn } = await import("./import/add-reports.js");
    draft = foldIn(draft, intakes, { mode, settings, plan, redact: session.redact, label: options.label });
  }
  const baseline = baselineFor?.(draft.label);
  if (baseline) {
    const { drift, checks } = compareWithBaseline(baseline, draft);
    draft = { ...draft, checks: [...draft.checks, ...selectChecks(checks, settings)], drift };
  }
  return buildReport(draft, settings, session);
}

async function observe(plan: Plan, settings: Settings, { host, pending }: Session, signal: AbortSignal) {
  const running = runChecks(selectPlannedChecks(plan, settings), {
    host,
    signal,
    timeoutMs: settings.timeoutMs,
    pending,
  });
  const parts = await Promise.all(
    plan.sections.map(async ([pack, section]) => {
      // What kept a section from being made also shows in the pack's checks.
      const value = await awaitUnlessAbandoned(host, signal, GRACE_MS, section(host, signal)).catch(() => undefined);
      return value ? [[pack, value] as const] : [];
    }),
  );
  const sections = parts.flat();
  return { ...(await running), sections: sections.length > 0 ? Object.fromEntries(sections) : undefined };
}

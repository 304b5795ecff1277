import type { Check } from "../checks/check.js";
import { loadSettings, resolveSettings } from "../config/settings.js";
import type { FetchLastGreen } from "../engine/baseline.js";
import { startSlowTools } from "../engine/head-start.js";
import type { RunCommand } from "../engine/import/sources.js";
import type { Session } from "../engine/session.js";
import { DoctorError } from "../errors.js";
import { startDeadline } from "../host/time-limit.js";
import type { Options } from "../options/parse.js";
import type { JsonObject } from "../parsing/json.js";
import type { Report } from "../report/schema.js";
import { createToolbox } from "../tools/toolbox.js";

/** What only some doors can supply. */
export interface EntryFeatures {
  checks?: readonly Check[];
  matrix?: JsonObject;
  runCommand?: RunCommand;
  lastGreen?: FetchLastGreen;
}

/**
 * `check` looks at this machine and takes in any reports beside that. `report` only takes them in.
 * A run lasts as long as its slowest tool, so this file imports only what it takes to start that one.
 */
export async function doctor(
  mode: "check" | "report",
  options: Options,
  session: Session,
  extras: EntryFeatures = {},
): Promise<Report> {
  const { host, root } = session;
  if (mode === "report" && options.reports.length === 0 && options.run === undefined) {
    const other = extras.runCommand ? `a command in ${options.nameOf("run")}` : "- for standard input";
    throw new DoctorError(
      "E_USAGE",
      `${options.nameOf("reports")}: there is no report to read. Give files, or ${other}.`,
    );
  }
  const settings = mode === "check" ? await loadSettings(options, host, root, extras.checks) : resolveSettings(options);
  const { signal, abort, clear } = startDeadline(host, session.signal, settings.deadlineMs);
  const toolbox = createToolbox(host);
  const started: Promise<unknown>[] = mode === "check" ? startSlowTools(settings, toolbox, host, signal) : [];
  try {
    return await (await import("../engine/examine.js")).examine(
      { mode, options, settings, extras, toolbox, signal, started },
      session,
    );
  } catch (error) {
    // No child may outlive the error.
    abort();
    await Promise.allSettled(started);
    throw error;
  } finally {
    clear();
  }
}

import { DoctorError, getErrorMessage } from "../../errors.js";
import { isCancelled } from "../../host/time-limit.js";
import type { Options } from "../../options/parse.js";
import type { ImportedReport } from "../../report/imported.js";
import { toRecord } from "../../report/record.js";
import { createRemedy } from "../../report/remedies.js";
import type { CheckRecord } from "../../report/schema.js";
import { CANCELLED_OUTCOME } from "../../report/verdict.js";
import { shortenToLine } from "../../wording/shorten.js";
import type { Session } from "../session.js";
import { describeReportFile, listReportFiles, readReportText } from "./files.js";
import { REPORT_LIMIT_BYTES, readReport } from "./read.js";

/** Runs a shell command until it ends, `signal` aborts, or it has printed more than `maxBytes`. */
export type RunCommand = (command: string, limits: CommandLimits, signal: AbortSignal) => Promise<CommandEnd>;

export interface CommandLimits {
  maxBytes: number;
  deadlineMs: number;
}

export interface CommandEnd {
  stdout: string;
  /** In words: `exited with code 3`. */
  ending: string;
  /** A program in it could not be started or was killed, so one of its reports may be missing. */
  isCutShort: boolean;
  overflowed: boolean;
}

/** Reads every report that the options name. `signal` aborts at the deadline, and on cancellation. */
export async function importReports(
  options: Options,
  session: Session,
  signal: AbortSignal,
  deadlineMs: number,
  runCommand?: RunCommand,
): Promise<ImportedReport[]> {
  const intakes: ImportedReport[] = [];
  const waitingFor = async (what: string, work: Promise<ImportedReport>) => {
    session.pending.add(what);
    intakes.push(await work.finally(() => session.pending.delete(what)));
  };
  // The command comes first, since it may write the files.
  if (options.run && runCommand)
    await waitingFor("run", fromCommand(options.run, session, signal, deadlineMs, runCommand));
  if (signal.aborted && intakes[0]?.failed) return intakes;
  for (const file of await listReportFiles(options, session)) {
    await waitingFor(`the report ${describeReportFile(file)}`, fromFile(file, session, signal));
  }
  return intakes;
}

async function fromFile(file: string, session: Session, signal: AbortSignal): Promise<ImportedReport> {
  const isStream = file === "-" || session.host.stat(file)?.kind === "other";
  const text = await readReportText(file, session, signal).catch((error) =>
    signal.aborted && isStream ? undefined : Promise.reject(error),
  );
  if (text === undefined) return noReport(`the report ${describeReportFile(file)} did not end`, signal);
  return readReport(text, describeReportFile(file), session.host.now());
}

async function fromCommand(
  command: string,
  { host }: Session,
  signal: AbortSignal,
  deadlineMs: number,
  runCommand: RunCommand,
): Promise<ImportedReport> {
  const limits = { maxBytes: REPORT_LIMIT_BYTES, deadlineMs };
  const { stdout, ending, isCutShort, overflowed } = await runCommand(command, limits, signal);
  const shown = `"${shortenToLine(command, 100)}"`;
  if (overflowed)
    throw new DoctorError("E_REPORT", `Cannot read the report of run: ${shown} printed more than the limit of 64 MiB`);
  try {
    // A whole report counts, however the command ended.
    const report = readReport(stdout, `of run (${shown} ${ending})`, host.now());
    if (!isCutShort || isCancelled(signal)) return report;
    return { ...report, checks: [...report.checks, warnOfIncompleteRun(`${shown} ${ending}`)], failed: true };
  } catch (error) {
    if (signal.aborted) return noReport(`${shown} gave no report`, signal);
    throw error;
  }
}

function warnOfIncompleteRun(ending: string): CheckRecord {
  return toRecord({
    id: "report-incomplete",
    status: "warn",
    decidedBy: "reports",
    detail: `${ending} after it had printed a report, so a later report may be missing`,
    remedy: createRemedy("read-only", "Run the command by hand to see which part of it does not start or does not end"),
  });
}

function noReport(what: string, signal: AbortSignal): ImportedReport {
  const outcome = isCancelled(signal)
    ? CANCELLED_OUTCOME
    : {
        status: "error" as const,
        detail: `${what}: ${getErrorMessage(signal.reason)}`,
        remedy: createRemedy("read-only", "Run the command by hand to see what it waits for, or raise the deadline"),
      };
  return { checks: [toRecord({ id: "report-missing", decidedBy: "reports", ...outcome })], failed: true };
}

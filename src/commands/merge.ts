import { resolveSettings } from "../config/settings.js";
import { buildReport } from "../engine/build-report.js";
import { describeRun } from "../engine/describe-run.js";
import { describeReportFile, listReportFiles, readDoctorFile } from "../engine/import/files.js";
import { readDoctorJson } from "../engine/import/read.js";
import { getPatterns, rejectUnknownIds, selectChecks } from "../engine/select.js";
import type { Session } from "../engine/session.js";
import { DoctorError, getErrorMessage } from "../errors.js";
import { startDeadline } from "../host/time-limit.js";
import type { Options } from "../options/parse.js";
import type { JsonObject } from "../parsing/json.js";
import { assembleReport } from "../report/assemble.js";
import { listToolIds, matchesAny } from "../report/ids.js";
import { isLegCheck } from "../report/legs.js";
import { type Download, listPossibleMergeIds, mergeReports, type Unreadable } from "../report/merge.js";
import type { Report } from "../report/schema.js";
import { isFinding } from "../report/status.js";
import { shortenToLine } from "../wording/shorten.js";

export interface MergeExtras {
  matrix?: JsonObject;
  /** This run's artifacts, for when no files are named. */
  download?(signal: AbortSignal): Promise<Download[]>;
}

type Gathered = { reports: Report[]; unreadable: Unreadable[] };

/** One report for all the legs of a matrix. */
export async function runMerge(
  options: Options,
  session: Session,
  { matrix, download }: MergeExtras = {},
): Promise<Report> {
  const settings = resolveSettings(options);
  const { signal, clear } = startDeadline(session.host, session.signal, settings.deadlineMs);
  const gathering =
    options.reports.length === 0 && download
      ? download(signal).then(fromArtifacts)
      : fromFiles(options, session, signal);
  const { reports, unreadable } = await gathering.finally(clear);
  const cancelled = session.signal.aborted;
  if (reports.length === 0 && !unreadable.some(({ ours }) => ours) && !cancelled)
    throw nothingToMerge(options, unreadable, download !== undefined);

  const promoted = reports.map((report) => promoteWithin(report, getPatterns(settings.promote)));
  const { checks, legs, differences } = mergeReports({ reports: promoted, unreadable, expectLegs: options.expectLegs });
  if (!cancelled) {
    const otherIds = () => listPossibleMergeIds(reports);
    // `only` and `skip` choose among the merged checks, while `promote` may also name one inside a leg.
    rejectUnknownIds({ ...settings, promote: [] }, checks, otherIds);
    const inLegs = () => [...otherIds(), ...reports.flatMap(({ tools }) => listToolIds(tools))];
    rejectUnknownIds(
      { ...settings, only: [], skip: [], compares: true },
      [...checks, ...reports.flatMap((leg) => leg.checks)],
      inLegs,
    );
  }
  // These errors stand for legs that proved nothing, so no `only` leaves them out.
  const insisted = checks.filter((check) => check.status === "error" && !isLegCheck(check)).map(({ id }) => id);
  const context = describeRun(session.host, options.label, matrix);
  return buildReport(
    { checks: selectChecks(checks, settings, insisted), tools: {}, ...context, legs, differences },
    settings,
    session,
  );
}

async function fromFiles(options: Options, session: Session, signal: AbortSignal): Promise<Gathered> {
  const reports: Report[] = [];
  for (const file of await listReportFiles(options, session)) {
    const report = await readDoctorFile(file, session, signal);
    if (report.legs) session.notice(`The report ${describeReportFile(file)} is itself merged, and was left out.`);
    else reports.push(report);
  }
  return { reports, unreadable: [] };
}

function fromArtifacts(downloads: readonly Download[]): Gathered {
  const gathered: Gathered = { reports: [], unreadable: [] };
  for (const download of downloads) {
    const { name, ours, superseded } = download;
    try {
      if ("cause" in download) throw new Error(download.cause);
      const report = readDoctorJson(download.text, "doctor.json");
      if (!report.legs) gathered.reports.push(report);
    } catch (error) {
      if (!superseded) gathered.unreadable.push({ name, ours, cause: shortenToLine(getErrorMessage(error)) });
    }
  }
  return gathered;
}

function nothingToMerge(options: Options, [stranger]: readonly Unreadable[], inWorkflow: boolean): DoctorError {
  const cause = stranger ? `${stranger.name} is not a ci-doctor artifact` : "no leg's doctor.json was found";
  const advice = inWorkflow
    ? "This job must wait for the legs with needs, and they must upload under the same artifact-prefix"
    : "Name the legs' files";
  const code = options.reports.length === 0 && !inWorkflow ? "E_USAGE" : "E_REPORT";
  return new DoctorError(code, `Nothing to merge: ${cause}. ${advice}.`);
}

/** `promote` reaches into the legs, or `promote: drift-*` would do nothing here. The merged report redacts them. */
function promoteWithin(leg: Report, promote: readonly string[]): Report {
  const affected = leg.checks.some((check) => isFinding(check) && matchesAny(promote, check.id));
  return affected ? assembleReport(leg, { promote }, (text) => text) : leg;
}

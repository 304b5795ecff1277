import { DoctorError, getErrorMessage } from "../../errors.js";
import { type JobDigest, type ReadOptions, readLog } from "../../explain/index.js";
import { listArchivedLogs, streamArchivedLog } from "../../explain/sources/archive.js";
import { addNote, diagnoseJobLog, type ExplainedJob } from "../../explain/sources/explained-job.js";
import { requireText } from "../../explain/sources/text-check.js";
import { groupBy } from "../../group-by.js";
import { getPathRules } from "../../host/paths.js";
import { streamText } from "../../host/text-stream.js";
import type { Host } from "../../host/types.js";
import { isZipFile, readZipFile } from "../../host/zip-file.js";
import { formatCount, formatList } from "../../wording/phrases.js";
import { shortenToLine } from "../../wording/shorten.js";
import { MIB } from "../../wording/units.js";

const MAX_LOG_BYTES = 2048 * MIB;
const SKIPPED_START_NOTE = "The log is larger than 2 GiB, so only its end was read. Line numbers count from there.";
const UNKNOWN_OUTCOME_REASON = "No line of the log matches a known cause, and no step is marked as failed.";
/** The runner's last words in a job that was cancelled. */
const CANCELLED_LINE = /The operation was canceled\.$/;

export type LogReadOptions = ReadOptions & { signal: AbortSignal };

/** One job's part of a log file or an archive. */
export interface FileJob {
  file: string;
  digest: JobDigest;
  isStartSkipped?: boolean;
}

/** The jobs in a log, an archive of logs, or standard input for `-`. Throws a `DoctorError` if it is none of these. */
export async function readLogFile(host: Host, file: string, readOptions: LogReadOptions): Promise<FileJob[]> {
  const path = file === "-" ? file : getPathRules(host).resolve(host.cwd, file);
  const shownName = file === "-" ? "standard input" : file;
  try {
    if (file !== "-" && isZipFile(path))
      return (await readArchive(path, readOptions)).map((digest) => ({ file, digest }));
    let isStartSkipped = false;
    const onSkip = () => {
      isStartSkipped = true;
    };
    const text = streamText(path, { signal: readOptions.signal, maxBytes: MAX_LOG_BYTES, onSkip });
    const { jobs } = await readLog(requireText(text), readOptions);
    return jobs.map((digest) => ({ file: shownName, digest, isStartSkipped }));
  } catch (error) {
    const what = file === "-" ? shownName : `the log ${shortenToLine(file)}`;
    throw new DoctorError("E_REPORT", `Cannot read ${what}: ${getErrorMessage(error)}.`);
  }
}

/** Explains the jobs that failed. If none did, the one answer says so. */
export function explainFileJobs(jobs: readonly FileJob[]): ExplainedJob[] {
  const markedFiles = new Set(jobs.filter(({ digest }) => digest.hasFailedStep).map(({ file }) => file));
  // Plain output never marks a step as failed, so it counts unless its file has a job that does.
  const failed = jobs.filter(({ file, digest }) =>
    markedFiles.has(file) ? digest.hasFailedStep : digest.steps.length > 0,
  );
  if (failed.length === 0) return jobs.length > 0 ? [describeNoFailure(jobs)] : [];

  const jobsByName = groupBy(failed, ({ digest }) => digest.name);
  const explained = failed.map(({ file, digest, isStartSkipped }) => {
    const job = { digest, diagnosis: diagnoseJobLog(digest) };
    if (jobs.length > 1 && digest.name === undefined) job.diagnosis.job = file;
    else if (jobsByName.get(digest.name)?.[1]) job.diagnosis.job = `${digest.name} in ${file}`;
    if (!digest.hasFailedStep && job.diagnosis.cause === "unknown") {
      job.diagnosis.missingEvidence = "outcome";
      job.diagnosis.reason = UNKNOWN_OUTCOME_REASON;
    }
    if (isStartSkipped) addNote(job, SKIPPED_START_NOTE);
    return job;
  });
  return dropCancelledJobs(explained);
}

/** Gives each job the log of the same name in a baseline. A single log is taken whatever its name, unless it is another job's. */
export function attachBaseline(jobs: readonly ExplainedJob[], baseline: readonly FileJob[]): void {
  const digests = baseline.map(({ digest }) => digest);
  const [first] = digests;
  for (const job of jobs.filter(({ digest }) => digest)) {
    const name = job.digest?.name;
    const fitsAnyName = digests.length === 1 && (jobs.length === 1 || !first?.name || !name);
    const digest = fitsAnyName ? first : digests.find((green) => name !== undefined && green.name === name);
    if (!digest) addNote(job, "Nothing was compared, since the baseline has no job of this name.");
    else if (digest.hasFailedStep) addNote(job, "The baseline's own log shows a step that failed.");
    job.green = digest && { digest };
  }
}

function readArchive(path: string, readOptions: LogReadOptions): Promise<JobDigest[]> {
  return readZipFile(path, readOptions.signal, async (members) => {
    const digests: JobDigest[] = [];
    for (const log of listArchivedLogs(members)) {
      const { jobs } = await readLog(streamArchivedLog(log), readOptions);
      // The name in the log comes first, since a file's name has lost characters such as `/`.
      digests.push(...jobs.map((digest) => ({ ...digest, name: digest.name ?? log.job })));
    }
    if (digests.length === 0) throw new Error("it is a zip archive with no .txt or .log file in it");
    return digests;
  });
}

/** A log cannot prove that its job passed, so this is still an unknown cause. */
function describeNoFailure(jobs: readonly FileJob[]): ExplainedJob {
  const notes = jobs.some(({ isStartSkipped }) => isStartSkipped) ? [SKIPPED_START_NOTE] : undefined;
  const reason =
    jobs.length === 1
      ? "No step in this log failed, so the job seems to have passed."
      : `No step in these ${formatCount(jobs.length, "job")} failed, so they seem to have passed.`;
  return {
    diagnosis: { jobStatus: "success", cause: "unknown", transient: false, reason, excerpt: [], remedy: null, notes },
  };
}

/** When one leg of a matrix fails, GitHub cancels the others. */
function dropCancelledJobs(jobs: ExplainedJob[]): ExplainedJob[] {
  const wasCancelled = ({ diagnosis }: ExplainedJob) =>
    diagnosis.cause === "unknown" && diagnosis.excerpt.some(({ text }) => CANCELLED_LINE.test(text));
  const kept = jobs.filter((job) => !wasCancelled(job));
  if (!kept[0]) return jobs;
  const names = jobs.filter(wasCancelled).map(({ diagnosis }) => diagnosis.job ?? "a job");
  if (names.length > 0) addNote(kept[0], `Jobs that were only cancelled are left out: ${formatList(names, 5)}.`);
  return kept;
}

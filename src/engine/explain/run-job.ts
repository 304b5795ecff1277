import { getErrorMessage } from "../../errors.js";
import { diagnoseMessages, type JobDigest, readLog } from "../../explain/index.js";
import { addNote, diagnoseJobLog, type ExplainedJob } from "../../explain/sources/explained-job.js";
import { downloadJobLog } from "../../github/job-log.js";
import { fetchErrorAnnotations, type Job } from "../../github/jobs.js";
import { type ApiAccess, ApiError } from "../../github/rest.js";
import { groupBy } from "../../group-by.js";
import type { Diagnosis } from "../../report/schema.js";
import { formatCount } from "../../wording/phrases.js";
import type { LogReadOptions } from "./files.js";

/** The annotations of a job that ended through no step's fault, and that nobody cancelled. */
const STOPPED_BY_GITHUB =
  /exceeded the maximum execution time|lost communication with the server|was not acquired by Runner/i;
/** GitHub's own words for a job that ran out of time. They stand in where its annotations cannot be read. */
const TIME_LIMIT_MESSAGE = "The job has exceeded the maximum execution time";

/** Fetches the evidence of a run's jobs. Its functions reject with a readable message. */
export interface EvidenceFetcher {
  /** Undefined if GitHub has no log of the job. */
  fetchLog(job: Job): Promise<JobDigest | undefined>;
  fetchAnnotations(job: Job): Promise<string[]>;
  /** One sentence for each reason that logs were not read. */
  listGaps(): string[];
}

export function createEvidenceFetcher(access: ApiAccess, readOptions: LogReadOptions): EvidenceFetcher {
  const logErrors: string[] = [];
  const annotationsById = new Map<number, Promise<string[]>>();
  const requestLog = stopAfterRefusal((job) => fetchJobDigest(access, job.id, readOptions));
  const requestAnnotations = stopAfterRefusal((job) => fetchErrorAnnotations(access, job));
  return {
    fetchLog: (job) =>
      requestLog(job).catch((error) => {
        logErrors.push(getErrorMessage(error));
        throw error;
      }),
    fetchAnnotations(job) {
      const annotations = annotationsById.get(job.id) ?? requestAnnotations(job);
      annotationsById.set(job.id, annotations);
      return annotations;
    },
    listGaps: () =>
      [...groupBy(logErrors, (cause) => cause)].map(
        ([cause, { length }]) => `${formatCount(length, "log")} could not be read: ${cause}.`,
      ),
  };
}

export async function fetchJobDigest(
  access: ApiAccess,
  jobId: number,
  readOptions: LogReadOptions,
): Promise<JobDigest | undefined> {
  const text = await downloadJobLog(access, jobId);
  if (!text) return undefined;
  const { jobs } = await readLog(text, readOptions);
  // A job that prints another job's log looks like several.
  return jobs.findLast(({ hasFailedStep }) => hasFailedStep) ?? jobs[0];
}

export function wasStoppedByGitHub(annotations: readonly string[]): boolean {
  return annotations.some((message) => STOPPED_BY_GITHUB.test(message));
}

/** Never rejects: what could not be had becomes a note. */
export async function explainRunJob(job: Job, fetcher: EvidenceFetcher): Promise<ExplainedJob> {
  const notes: string[] = [];
  const noteFailure = (what: string) => (error: unknown) => {
    notes.push(`${what} could not be read: ${getErrorMessage(error)}.`);
    return undefined;
  };
  const digest = await fetcher.fetchLog(job).catch(noteFailure("Its log"));
  const wasLogRefused = notes.length > 0;
  if (!digest && !wasLogRefused) notes.push("GitHub has no log of this job, or it has expired.");
  const fromLog = digest && diagnoseJobLog(digest);

  // Annotations cost a request, so they are read only where the log leaves a doubt.
  const isDecided = job.conclusion === "failure" && digest?.hasFailedStep && fromLog?.cause !== "unknown";
  const annotations = isDecided ? [] : await fetcher.fetchAnnotations(job).catch(noteFailure("Its annotations"));
  const messages = [...(annotations ?? [])];
  if (job.conclusion === "timed_out") messages.push(TIME_LIMIT_MESSAGE);
  const diagnosis = chooseDiagnosis(fromLog, messages);
  if (wasLogRefused && diagnosis.cause === "unknown") diagnosis.reason = "Its log could not be read.";

  const step = diagnosis.step ?? findLastStep(job) ?? fromLog?.step;
  const explained = { digest, diagnosis: { ...diagnosis, job: job.name, step, url: job.html_url ?? undefined } };
  for (const note of notes) addNote(explained, note);
  return explained;
}

function chooseDiagnosis(fromLog: Diagnosis | undefined, annotations: readonly string[]): Diagnosis {
  const stops = annotations.filter((message) => STOPPED_BY_GITHUB.test(message));
  const fromAnnotations = diagnoseMessages(stops.length > 0 ? stops.slice(0, 1) : annotations);
  if (!fromLog) return fromAnnotations;
  // The end of the log shows what the job was doing when it was stopped.
  if (stops.length > 0)
    return fromLog.excerpt.length > 0 ? { ...fromAnnotations, excerpt: fromLog.excerpt } : fromAnnotations;
  return fromLog.cause === "unknown" && fromAnnotations.cause !== "unknown" ? fromAnnotations : fromLog;
}

/** The step that failed, or that was running when the job was stopped. */
function findLastStep({ steps = [] }: Job): string | undefined {
  return steps.find(
    ({ conclusion, status }) => conclusion === "failure" || conclusion === "cancelled" || status === "in_progress",
  )?.name;
}

/** A token that may not read one job's evidence may not read the next one's either. */
function stopAfterRefusal<T>(request: (job: Job) => Promise<T>): (job: Job) => Promise<T> {
  let refusal: ApiError | undefined;
  return async (job) => {
    if (refusal) throw refusal;
    try {
      return await request(job);
    } catch (error) {
      if (error instanceof ApiError && [401, 403, 429].includes(error.status ?? 0)) refusal = error;
      throw error;
    }
  };
}

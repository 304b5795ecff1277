import { DoctorError, getErrorMessage } from "../../errors.js";
import type { ExplainedJob } from "../../explain/sources/explained-job.js";
import { isUrl, parseRunUrl } from "../../github/run-url.js";
import { createUsageError, type Options } from "../../options/parse.js";
import type { EntryFeatures, RunTarget } from "../features.js";
import { expandFileList } from "../file-list.js";
import type { Session } from "../session.js";
import { attachBaseline, explainFileJobs, type FileJob, type LogReadOptions, readLogFile } from "./files.js";
import type { RunExplanation } from "./run.js";

export interface SourceContext {
  options: Options;
  session: Session;
  features: EntryFeatures;
  readOptions: LogReadOptions;
}

export interface Explanation {
  jobs: ExplainedJob[];
  /** What GitHub refused or a limit left out, in whole sentences. */
  gaps: string[];
  /** What there is to say of each run in which no job failed. */
  noFailures: string[];
}

/** Explains the logs and URLs in the option `log`, or else the action's own run. */
export async function explainSources(context: SourceContext): Promise<Explanation> {
  const { options, session, readOptions } = context;
  const addresses = [...new Set(options.log.filter(isUrl))].map((url) => parseRunUrl(url, session.host.env));
  const patterns = options.log.filter((entry) => !isUrl(entry));
  const files = await expandFileList(patterns, { host: session.host, signal: readOptions.signal }, { noun: "logs" });
  const baseline = await readBaseline(context, files.length > 0);

  const fileJobs: FileJob[] = [];
  for (const file of files) fileJobs.push(...(await readLogFile(session.host, file, readOptions)));
  const runs = options.log.length === 0 ? [await explainOwnRun(context, !baseline)] : [];
  for (const address of addresses) runs.push(await explainNamedRun(address, context, !baseline));

  const jobs = [...explainFileJobs(fileJobs), ...runs.flatMap((run) => run.jobs)];
  if (baseline) attachBaseline(jobs, baseline);
  const runsWithoutFailure = runs.filter((run) => run.jobs.length === 0 && run.gaps.length === 0);
  return { jobs, gaps: runs.flatMap((run) => run.gaps), noFailures: runsWithoutFailure.map((run) => run.noFailure) };
}

/** Undefined unless `baseline` names a file. A run is compared with the last green one by itself. */
async function readBaseline({ options, session, readOptions }: SourceContext, hasFiles: boolean) {
  const { baseline, nameOf } = options;
  const isLastGreen = baseline?.toLowerCase() === "last-green";
  if (baseline === undefined || (isLastGreen && !hasFiles)) return undefined;
  if (isLastGreen || isUrl(baseline) || /\.json$/i.test(baseline)) {
    throw createUsageError(nameOf("baseline"), "a log is compared with a log. Name the file of a job that passed");
  }
  return readLogFile(session.host, baseline, { signal: readOptions.signal });
}

/** GitHub refusing is only a warning here, since the step's inputs are not at fault. */
async function explainOwnRun(
  { options, features, readOptions }: SourceContext,
  comparesWithLastGreen: boolean,
): Promise<RunExplanation> {
  if (!features.findRunToExplain) {
    throw createUsageError(options.nameOf("log"), "name a log, - for standard input, or the URL of a run");
  }
  try {
    const { explainRun } = await import("./run.js");
    return await explainRun(await features.findRunToExplain(), {
      token: options.token,
      readOptions,
      comparesWithLastGreen,
    });
  } catch (error) {
    return { jobs: [], gaps: [`It is not known which jobs failed: ${getErrorMessage(error)}.`], noFailure: "" };
  }
}

async function explainNamedRun(
  target: RunTarget,
  { options, session, readOptions }: SourceContext,
  comparesWithLastGreen: boolean,
) {
  const { owner, repo } = target.repository;
  const createError = (cause: string) =>
    new DoctorError("E_REPORT", `Cannot read run ${target.runId} of ${owner}/${repo}: ${cause}.`);
  const token = options.token || session.host.env.GH_TOKEN || session.host.env.GITHUB_TOKEN;
  if (!token) throw createError("GitHub gives logs only to a token, even public ones. Set GH_TOKEN or GITHUB_TOKEN");
  const { explainRun } = await import("./run.js");
  return explainRun(target, { token, readOptions, comparesWithLastGreen }).catch((error) => {
    throw createError(getErrorMessage(error));
  });
}

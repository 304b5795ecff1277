// Hands the REST client what the runner knows about this run. Octokit is large, so load this file with `import()`.
import { context } from "@actions/github";
import { createBudget } from "../github/budget.js";
import { MAX_COMMENT_BYTES, updateComment } from "../github/comment.js";
import { findGreenJobs, type GreenJob } from "../github/green-jobs.js";
import { type GreenRuns, openGreenRuns } from "../github/green-runs.js";
import { downloadJobLog } from "../github/job-log.js";
import { fetchLastGreen, type LastGreen, type LegQuery } from "../github/last-green.js";
import { makeCommentMarker } from "../github/names.js";
import type { ApiAccess } from "../github/rest.js";
import { type MarkdownOptions, renderMarkdown } from "../output/markdown/index.js";
import type { Report } from "../report/schema.js";
import { isCountedFinding } from "../report/status.js";
import { writeLog } from "./runner.js";
import type { Step } from "./step.js";

/** Every red leg of a matrix asks for its green log, and they must leave the repository's other work enough requests. */
const GREEN_LOG_BUDGET = { maxRequests: 20, reserve: 200 };

export type LastGreenLog =
  (Omit<GreenJob, "jobId"> & { found: true; text: AsyncIterable<string> }) | { found: false; reason: string };

/** The post step asks for both a report and a log, and the runs are listed only once. */
let greenRuns: GreenRuns | undefined;

export async function commentOnPullRequest(
  step: Step,
  when: "always" | "findings",
  report: Report,
  options: MarkdownOptions,
): Promise<void> {
  const pullNumber = getPullNumber();
  if (pullNumber === undefined) return writeLog("No comment was written, since this run is not for a pull request.");
  await updateComment(getApiAccess(step), {
    pullNumber,
    marker: makeCommentMarker(step, report.label),
    markdown: renderMarkdown(report, { ...options, maxBytes: MAX_COMMENT_BYTES }),
    hasFindings: report.checks.some(isCountedFinding),
    when,
  });
}

export function fetchLastGreenLeg(step: Step, label: string, findLeg: LegQuery["findLeg"]): Promise<LastGreen> {
  return fetchLastGreen(getApiAccess(step), getGreenRuns(), { step, label, findLeg });
}

/** The log of the job of this name in the last green run that has it. Rejects in words, and so does reading `text`. */
export async function fetchLastGreenLog(step: Step, jobName: string): Promise<LastGreenLog> {
  const access = { ...getApiAccess(step), budget: createBudget(GREEN_LOG_BUDGET) };
  const { jobsByName, missReason } = await findGreenJobs(access, getGreenRuns(), [jobName]);
  const green = jobsByName.get(jobName);
  if (!green) return { found: false, reason: missReason };
  const text = await downloadJobLog(access, green.jobId);
  if (!text) return { found: false, reason: `the log of the last green run, ${green.runId}, has expired` };
  return { ...green, found: true, text };
}

function getApiAccess({ token, signal }: Pick<Step, "token" | "signal">): ApiAccess {
  return { apiUrl: context.apiUrl, token, repository: context.repo, signal };
}

function getGreenRuns(): GreenRuns {
  const branch = getBaseRef().replace(/^refs\/heads\//, "");
  greenRuns ??= openGreenRuns({ runId: context.runId, workflow: getOwnWorkflowFile(), branch });
  return greenRuns;
}

/** A workflow that an organisation requires lies in another repository, and a file of its name here is another workflow. */
function getOwnWorkflowFile(): string | undefined {
  const { GITHUB_WORKFLOW_REF = "", GITHUB_REPOSITORY = "" } = process.env;
  const [, repository, file] = /^([^/]+\/[^/]+)\/\.github\/workflows\/([^@]+)@/.exec(GITHUB_WORKFLOW_REF) ?? [];
  return repository?.toLowerCase() === GITHUB_REPOSITORY.toLowerCase() ? file : undefined;
}

function getPullNumber(): number | undefined {
  const { pull_request, issue } = context.payload;
  return pull_request?.number ?? (issue?.pull_request ? issue.number : undefined);
}

/** The branch whose runs this one is compared with. */
function getBaseRef(): string {
  const { GITHUB_BASE_REF, GITHUB_REF = "" } = process.env;
  const { pull_request, merge_group, repository } = context.payload;
  const mergeTarget = pull_request?.base?.ref || GITHUB_BASE_REF || merge_group?.base_ref;
  if (mergeTarget) return String(mergeTarget);
  // A tag has no earlier run of its own.
  if (GITHUB_REF.startsWith("refs/tags/") && repository?.default_branch) return String(repository.default_branch);
  return GITHUB_REF;
}

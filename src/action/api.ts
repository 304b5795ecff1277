// Hands the REST client what the runner knows about this run. Octokit is large, so load this file with `import()`.
import { context } from "@actions/github";
import { MAX_COMMENT_BYTES, updateComment } from "../github/comment.js";
import { fetchLastGreen, type LastGreen, type LegQuery, type RunHistory } from "../github/last-green.js";
import { makeCommentMarker } from "../github/names.js";
import type { ApiAccess } from "../github/rest.js";
import { type MarkdownOptions, renderMarkdown } from "../output/markdown/index.js";
import type { Report } from "../report/schema.js";
import { isCountedFinding } from "../report/status.js";
import { writeLog } from "./runner.js";
import type { Step } from "./step.js";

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
  return fetchLastGreen(getApiAccess(step), getRunHistory(), { step, label, findLeg });
}

export function getApiAccess({ token, signal }: Pick<Step, "token" | "signal">): ApiAccess {
  return { apiUrl: context.apiUrl, token, repository: context.repo, signal };
}

export function getRunHistory(): RunHistory {
  const workflowFile = /\/\.github\/workflows\/([^@]+)@/.exec(process.env.GITHUB_WORKFLOW_REF ?? "")?.[1];
  return { runId: context.runId, workflowFile, branch: getBaseRef().replace(/^refs\/heads\//, "") };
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

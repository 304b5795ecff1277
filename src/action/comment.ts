// The pull request's comment. Octokit is large, so load this file with `import()`.
import { context } from "@actions/github";
import { type CommentUpdate, MAX_COMMENT_BYTES, updateComment } from "../github/comment.js";
import { makeCommentMarker } from "../github/names.js";
import { findPullRequest } from "../github/run.js";
import { escapeText } from "../output/markdown/escape.js";
import { type MarkdownOptions, renderMarkdown } from "../output/markdown/index.js";
import { isExplanation } from "../report/legs.js";
import type { Report } from "../report/schema.js";
import { isCountedFinding } from "../report/status.js";
import { getApiAccess, getTriggeringRun } from "./api.js";
import { claimPlace } from "./post/job-folder.js";
import { writeLog } from "./runner.js";
import type { Step } from "./step.js";

const MAX_FAILURE_LENGTH = 2000;

export function commentOnPullRequest(
  step: Step,
  when: "always" | "findings",
  report: Report,
  options: MarkdownOptions,
): Promise<void> {
  const markdown = renderMarkdown(report, { ...options, maxBytes: MAX_COMMENT_BYTES });
  const content = { markdown, hasFindings: report.checks.some(isCountedFinding), when };
  return writeComment(step, { label: report.label, isExplaining: isExplanation(report) }, content);
}

/** A step that has no report must not leave an earlier "Passed" standing. */
export function commentOnFailure(step: Step, topic: CommentTopic, message: string): Promise<void> {
  const cause = escapeText(message, MAX_FAILURE_LENGTH);
  const markdown = `### ❌ ci-doctor could not run\n\n${escapeText(topic.label)}: ${cause}\n`;
  return writeComment(step, topic, { markdown, hasFindings: true, when: "present" });
}

export interface CommentTopic {
  label: string;
  /** In a `workflow_run` workflow, an explanation goes to the pull request of the run that it explains. */
  isExplaining: boolean;
}

async function writeComment(
  step: Step,
  { label, isExplaining }: CommentTopic,
  content: Omit<CommentUpdate, "pullNumber" | "marker">,
): Promise<void> {
  const access = getApiAccess(step);
  const explainedRun = isExplaining ? getTriggeringRun() : undefined;
  const pullNumber = explainedRun ? (await findPullRequest(access, explainedRun))?.number : getOwnPullNumber();
  if (pullNumber === undefined) return writeLog("No comment was written, since this run is not for a pull request.");
  // One workflow may explain the runs of several others.
  const identity = explainedRun ? { ...step, workflow: `${step.workflow} ${explainedRun.workflow_id}` } : step;
  await updateComment(access, { ...content, pullNumber, marker: claimMarker(makeCommentMarker(identity, label)) });
}

function getOwnPullNumber(): number | undefined {
  const { pull_request, issue } = context.payload;
  return pull_request?.number ?? (issue?.pull_request ? issue.number : undefined);
}

/** Each later step of a composite action that comments gets its number in the marker. */
function claimMarker(marker: string): string {
  const place = claimPlace(marker);
  return place === 1 ? marker : marker.replace(" -->", ` ${place} -->`);
}

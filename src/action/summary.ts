import { statSync } from "node:fs";
import { summary } from "@actions/core";
import { type MarkdownOptions, renderMarkdown, SUMMARY_BYTES } from "../output/markdown/index.js";
import type { Report } from "../report/schema.js";

export async function writeSummary(report: Report, options: MarkdownOptions): Promise<void> {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!file) throw new Error("this runner has no job summaries");
  // The limit is on the file, which a composite action's earlier steps may have begun.
  const maxBytes = SUMMARY_BYTES - statSync(file).size;
  await summary.addRaw(renderMarkdown(report, { ...options, maxBytes })).write();
}

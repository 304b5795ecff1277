import { statSync } from "node:fs";
import { error, notice, setOutput, summary, warning } from "@actions/core";
import type { Annotation } from "../output/annotations.js";
import { type MarkdownOptions, renderMarkdown, SUMMARY_BYTES } from "../output/markdown/index.js";
import type { Report } from "../report/schema.js";

export function annotate(annotations: readonly Annotation[]): void {
  for (const { level, message, ...properties } of annotations) ({ error, warning, notice })[level](message, properties);
}

export function setOutputs(outputs: Readonly<Record<string, string | number | boolean | undefined>>): void {
  for (const [name, value] of Object.entries(outputs)) if (value !== undefined) setOutput(name, String(value));
}

export async function writeSummary(report: Report, options: MarkdownOptions): Promise<void> {
  const file = process.env.GITHUB_STEP_SUMMARY;
  if (!file) throw new Error("this runner has no job summaries");
  // The limit is on the file, which a composite action's earlier steps may have begun.
  await summary.addRaw(renderMarkdown(report, { ...options, maxBytes: SUMMARY_BYTES - statSync(file).size })).write();
}

import type { FormatName } from "../options/parse.js";
import { formatJson } from "../parsing/json.js";
import type { Report } from "../report/schema.js";
import { renderText, type TextOptions } from "./text.js";

/** A report in one format. Only the code of that format is loaded. */
export async function formatReport(report: Report, format: FormatName, options?: TextOptions): Promise<string> {
  if (format === "text") return renderText(report, options);
  if (format === "json") return formatJson(report);
  if (format === "markdown") return (await import("./markdown/index.js")).renderMarkdown(report);
  return (await import("../integrations/index.js")).WRITERS[format](report);
}

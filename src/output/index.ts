import { INTEGRATION_FORMATS } from "../integrations/index.js";
import { formatJson } from "../parsing/json.js";
import type { Format, TerminalStyle } from "../report/format.js";
import type { Report } from "../report/schema.js";

/** Every format that a report can be written in. A run loads the code of those that it uses. */
export const FORMATS = defineFormats({
  text: {
    fileEnding: ".txt",
    write: async (report, style) => (await import("./text/index.js")).renderText(report, style),
  },
  json: {
    fileEnding: ".json",
    hasFailureEnvelope: true,
    write: (report) => formatJson(report),
  },
  markdown: {
    fileEnding: ".md",
    write: async (report) => (await import("./markdown/index.js")).renderMarkdown(report),
  },
  junit: {
    fileEnding: ".junit.xml",
    write: async (report) => (await import("./junit.js")).writeJunit(report),
  },
  ...INTEGRATION_FORMATS,
});

export type FormatName = keyof typeof FORMATS;

export const FORMAT_NAMES = Object.keys(FORMATS) as FormatName[];

export async function formatReport(report: Report, format: FormatName, style?: TerminalStyle): Promise<string> {
  return FORMATS[format].write(report, style);
}

/** Keeps the names as types, and gives every entry the one type `Format`. */
function defineFormats<Name extends string>(formats: Record<Name, Format>): Readonly<Record<Name, Format>> {
  return formats;
}

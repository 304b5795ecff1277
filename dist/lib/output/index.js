import { INTEGRATION_FORMATS } from "../integrations/index.js";
import { formatJson } from "../parsing/json.js";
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
export const FORMAT_NAMES = Object.keys(FORMATS);
export async function formatReport(report, format, style) {
    return FORMATS[format].write(report, style);
}
/** Keeps the names as types, and gives every entry the one type `Format`. */
function defineFormats(formats) {
    return formats;
}

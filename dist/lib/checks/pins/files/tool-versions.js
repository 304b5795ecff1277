import { shortenToLine } from "../../../wording/shorten.js";
import { findPinnedTool } from "../families.js";
import { parseManagedChoice } from "../spellings/index.js";
import { listContentLines } from "./lines.js";
import { removeBackend } from "./mise-backends.js";
const TOOL_NAME = /^[\w@./][\w@./:+-]*$/;
/** asdf's file, which mise reads too: a tool on each line, then its version and any fallbacks. */
export function readToolVersions(text) {
    return listContentLines(text).map(({ text: content, line }) => {
        const [writtenName = "", ...versions] = content.split(/\s+/);
        const name = removeBackend(writtenName);
        const tool = findPinnedTool(name);
        if (versions.length === 0 || !TOOL_NAME.test(writtenName)) {
            return { name: tool, fault: `"${shortenToLine(content, 60)}" is not a tool followed by its version`, line };
        }
        const choices = versions.map((version) => parseManagedChoice(tool, version));
        return { name, text: versions.join(" or "), install: versions[0], choices, line };
    });
}

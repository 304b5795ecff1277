import { createEntry, isFault } from "../pin.js";
import { parseVersionChoice } from "../spellings/index.js";
import { listContentLines } from "./lines.js";
export const NO_VERSION_FAULT = { fault: "it names no version" };
/** nvm reserves lines of the form `key=value` for settings. */
const SETTING = /^[a-z][\w-]*\s*=/i;
/** A file at `path` that holds one version of `tool`, and perhaps comments. */
export function defineVersionFile(path, tool) {
    return { path, tools: [tool], read: (text) => readSingleVersion(text, tool) };
}
/** `parseChoice` is for a file that takes more than the tool's usual spellings. */
export function readSingleVersion(text, tool, parseChoice = (version) => parseVersionChoice(tool, version)) {
    const [first, second] = listContentLines(text).filter((line) => !SETTING.test(line.text));
    if (!first)
        return [NO_VERSION_FAULT];
    const entry = createEntry({ name: tool, text: first.text, line: first.line }, parseChoice(first.text));
    if (!second || isFault(entry))
        return [entry];
    return [entry, { fault: "it should hold one version and nothing else", line: second.line }];
}

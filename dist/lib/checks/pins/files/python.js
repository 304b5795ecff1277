import { parseTomlDocument } from "../../../parsing/toml.js";
import { createEntry, createVersionFault, parseRangeChoice } from "../pin.js";
import { parseVersionChoice } from "../spellings/index.js";
import { listContentLines } from "./lines.js";
import { NO_VERSION_FAULT } from "./version-file.js";
/** `.python-version`. pyenv takes several versions and tries each in turn; uv also takes a range. */
export function readPythonVersion(text) {
    const lines = listContentLines(text);
    if (!lines[0])
        return [NO_VERSION_FAULT];
    const versions = [];
    const choices = [];
    for (const { text: content, line } of lines) {
        const isRange = /[<>=]/.test(content);
        for (const version of isRange ? [content] : content.split(/[\s:]+/)) {
            const choice = parseVersionChoice("python", version);
            if (!choice)
                return [createVersionFault("python", version, line)];
            versions.push(version);
            choices.push(choice);
        }
    }
    return [{ name: "python", text: versions.join(" or "), install: versions[0], choices, line: lines[0].line }];
}
/** The standard `requires-python`, and the dependency on Python that Poetry keeps in its own table. */
export async function readPyproject(text) {
    const toml = await parseTomlDocument(text);
    const members = [toml.get("project", "requires-python"), toml.get("tool", "poetry", "dependencies", "python")];
    return members.flatMap(({ value, line }) => {
        if (value === undefined || value === "")
            return [];
        if (typeof value !== "string")
            return [createVersionFault("python", value, line)];
        // Poetry takes a single bar for "or".
        const choice = parseRangeChoice(value.replace(/\|+/g, "||"), { python: true });
        return [createEntry({ name: "python", text: value, line, isRange: true }, choice)];
    });
}

import { parseTomlDocument } from "../../../parsing/toml.js";
import { createVersionFault } from "../../pins/pin.js";
import { createRangeEntry } from "./ranges.js";
/** The version of uv that its own settings ask for. */
export async function readUvToml(text) {
    return readRange(await parseTomlDocument(text), "uv", ["required-version"]);
}
/** The versions of uv and Poetry that pyproject.toml asks for. As a version file of Python, it reports its own faults. */
export async function readManagersOfPyproject(text, { names }) {
    if (!/required-version|requires-poetry/.test(text))
        return [];
    const toml = await parseTomlDocument(text).catch(() => undefined);
    if (!toml)
        return [];
    // Beside a uv.toml, uv ignores its settings in this file.
    const uvEntries = names.has("uv.toml") ? [] : readRange(toml, "uv", ["tool", "uv", "required-version"]);
    return uvEntries.concat(readRange(toml, "poetry", ["tool", "poetry", "requires-poetry"]));
}
function readRange(toml, tool, path) {
    const { value, line } = toml.get(...path);
    if (value === undefined)
        return [];
    if (typeof value !== "string")
        return [createVersionFault(tool, value, line)];
    // A bare version is exact, and Poetry takes a single bar for "or".
    const range = /^\d[\d.]*$/.test(value) ? `==${value}` : value.replace(/\|+/g, "||");
    return [createRangeEntry(tool, value, range, line)];
}

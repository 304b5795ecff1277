import { DoctorError, getErrorMessage } from "../errors.js";
import { groupBy } from "../group-by.js";
import { shortenToLine } from "../wording/shorten.js";
/** The files that the lines of an option name, each once. A line is a file, or files and globs with commas between. */
export async function expandFileList(lines, { host, signal }, { noun, except, keepsUnmatched }) {
    const exists = (path) => host.stat(path) !== undefined;
    const exceptedPath = except && host.realPath(except);
    async function expandGlob(glob) {
        const createError = (cause) => new DoctorError("E_REPORT", `Cannot read the ${noun} ${shortenToLine(glob)}: ${cause}`);
        const matches = await host.glob(glob, ".", signal).catch((error) => {
            throw createError(getErrorMessage(error));
        });
        const kept = matches.filter((file) => !exceptedPath || host.realPath(file) !== exceptedPath);
        if (kept.length === 0 && keepsUnmatched)
            return [glob];
        if (kept.length === 0)
            throw createError(`no file in ${host.cwd} matches`);
        return kept;
    }
    const groups = [];
    for (const entry of lines.flatMap((line) => (exists(line) ? [line] : splitAtCommas(line)))) {
        const isGlob = !exists(entry) && /[*?[{]/.test(entry);
        groups.push(isGlob ? await expandGlob(entry) : [entry]);
    }
    if (groups.length === 0 && lines.length > 0)
        throw new DoctorError("E_REPORT", `The list of ${noun} names no file`);
    const byRealPath = groupBy(groups.flat(), (file) => host.realPath(file) ?? file);
    return [...byRealPath.values()].map(([first]) => first);
}
/** A comma inside braces belongs to the glob. */
function splitAtCommas(line) {
    const pieces = line.match(/(?:\{[^{}]*\}|[^,])+/g) ?? [];
    return pieces.map((piece) => piece.trim()).filter(Boolean);
}

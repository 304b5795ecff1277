import { getErrorMessage } from "../../../errors.js";
import { getPathRules, toPathFromRoot } from "../../../host/paths.js";
import { MIB } from "../../../wording/units.js";
import { findContentProblems } from "./content.js";
const MAX_FILE_BYTES = 32 * MIB;
/** Files are searched in batches, which bounds the memory held and the time that other checks wait for their turn. */
const BATCH = { files: 128, bytes: MIB / 2 };
/** The absolute paths that `patterns` name, less those that a `!pattern` names. A pattern that names none is a problem. */
export async function expandPatterns(host, patterns, { base }, signal) {
    const paths = new Set();
    const excluded = [];
    const problems = [];
    const addAbsent = (file, words) => problems.push({ cause: "absent", file, words });
    const toAbsolute = (path) => getPathRules(host).resolve(base, path);
    for (const written of patterns) {
        const isExclusion = written.startsWith("!");
        const pattern = isExclusion ? written.slice(1) : written;
        const isGlob = /[*?[{]/.test(pattern);
        try {
            // A name such as app/[id]/page.tsx only looks like a glob.
            let found = host.stat(toAbsolute(pattern)) ? [pattern] : [];
            if (found.length === 0 && isGlob)
                found = await host.glob(pattern, base, signal);
            if (isExclusion)
                excluded.push(found.map(toAbsolute));
            else if (found.length === 0)
                addAbsent(written, isGlob ? "matches no file" : "does not exist");
            else
                for (const path of found)
                    paths.add(toAbsolute(path));
        }
        catch (error) {
            problems.push({ cause: "glob", file: written, words: `could not be expanded: ${getErrorMessage(error)}` });
        }
    }
    for (const path of excluded.flat())
        paths.delete(path);
    if (paths.size === 0 && problems.length === 0)
        addAbsent(patterns.join(", "), "leaves no file to check");
    return { paths: [...paths], problems };
}
/** Checks the files against the rules, and yields the problems of each in turn. Ends early when `signal` aborts. */
export async function* searchFiles(host, paths, rules, { root }, signal) {
    let batch = [];
    let bytes = 0;
    for (const [index, path] of paths.entries()) {
        if (signal.aborted)
            return;
        const file = toPathFromRoot(host, root, path);
        try {
            const content = await host.readFile(path, MAX_FILE_BYTES);
            batch.push({ file, content });
            bytes += content.length;
        }
        catch (error) {
            batch.push({ cause: "unreadable", file, words: `cannot be searched: ${getErrorMessage(error)}` });
        }
        if (batch.length < BATCH.files && bytes < BATCH.bytes && index < paths.length - 1)
            continue;
        yield* await Promise.all(batch.map((read) => ("content" in read ? findContentProblems(host, read, rules, signal) : [read])));
        batch = [];
        bytes = 0;
        await host.sleep(0);
    }
}

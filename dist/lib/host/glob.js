import { readdir } from "node:fs";
import { parse } from "node:path";
import { glob } from "tinyglobby";
/** A glob becomes a regular expression that nothing can interrupt, and each of these multiplies its backtracking. */
const MAX_STARS_IN_A_NAME = 4;
const MAX_BRANCHES = 8;
/** As in a shell, `*` passes over hidden names. `**` also passes over node_modules, unless the pattern names it. */
export async function findFiles(pattern, base, signal) {
    const portable = process.platform === "win32" ? pattern.replaceAll("\\", "/") : pattern;
    if (isTooComplex(portable))
        throw new Error("the glob has too many wildcards");
    const { root } = parse(portable);
    const failures = [];
    // The matcher would read these as a regular expression's, yet they occur in names such as `app/(auth)` and `c++`.
    const files = await glob(portable.slice(root.length).replace(/(?<!\\)[()+|]/g, "\\$&"), {
        cwd: root || base,
        absolute: root !== "",
        fs: { readdir: createStrictReaddir(failures) },
        expandDirectories: false,
        ignore: pattern.includes("node_modules") ? [] : ["**/node_modules/**"],
        signal,
    });
    signal?.throwIfAborted();
    if (failures[0])
        throw failures[0];
    return files.sort();
}
/** Records each folder that cannot be listed. The library takes it for an empty one, so a check of its files would pass. */
function createStrictReaddir(failures) {
    return ((folder, options, done) => readdir(folder, options, (error, entries) => {
        if (error && error.code !== "ENOENT" && error.code !== "ENOTDIR")
            failures.push(error);
        done(error, entries);
    }));
}
function isTooComplex(pattern) {
    const branchCount = pattern.match(/\*\*|\{/g)?.length ?? 0;
    if (branchCount > MAX_BRANCHES)
        return true;
    // `{*.js,*.ts}` tries its choices one after another, so only the choice with the most stars counts.
    const worstCase = pattern.replace(/\{[^{}]*\}/g, (choices) => {
        return choices.split(",").sort((a, b) => countStars(b) - countStars(a))[0] ?? "";
    });
    return worstCase.split("/").some((name) => countStars(name) > MAX_STARS_IN_A_NAME);
}
function countStars(text) {
    return text.match(/\*+/g)?.length ?? 0;
}

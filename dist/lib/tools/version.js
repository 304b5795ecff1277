import { keepStart } from "../wording/shorten.js";
import { splitBannerLines } from "./banner/lines.js";
import { compileNames, listSpellings } from "./banner/names.js";
import { readPlainVersion } from "./banner/plain.js";
import { findProduct } from "./banner/products.js";
import { findLikeliestVersion } from "./banner/score.js";
import { getProgramName, removeVersionSuffix } from "./program-name.js";
/** The version that a tool gave as its own. Undefined if its output holds none, whatever other numbers it has. */
export function readVersion(name, run, known) {
    const streams = [splitBannerLines(run.stdout), splitBannerLines(run.stderr)];
    const lines = streams.flat();
    const spellings = listSpellings(name, known);
    const found = readByPattern(lines, known?.pattern) ??
        readPlainVersion(lines, spellings) ??
        findLikeliestVersion(streams, compileNames(spellings));
    if (!found)
        return undefined;
    const banner = { version: found.version, rawVersion: keepStart(found.line.trim(), 300) };
    const product = findProduct(removeVersionSuffix(getProgramName(known?.name ?? name)), lines);
    return product ? { ...banner, product } : banner;
}
function readByPattern(lines, pattern) {
    for (const line of lines) {
        const version = pattern?.exec(line)?.[1];
        if (version)
            return { version: keepStart(version, 100), line };
    }
    return undefined;
}

import { getPathRules } from "../../host/paths.js";
/** The folders of the tool cache in which GitHub's images put one version on PATH themselves. */
const PUT_ON_PATH_BY_IMAGE = {
    linux: /^go$/,
    macos: undefined,
    windows: /^(?:go|python|ruby|stack|java_.*)$/i,
};
/** The copies of `program` that a setup step of this job put on PATH, in PATH's order. */
export function listSetupCopies(host, program) {
    const cache = host.env.RUNNER_TOOL_CACHE;
    if (!cache)
        return [];
    const paths = getPathRules(host);
    // Only the folder on PATH counts. The images have links into the cache in /usr/bin.
    const getCacheFolder = ({ path }) => {
        const relative = paths.relative(cache, path);
        const [first] = relative.split(paths.sep);
        return first === ".." || paths.isAbsolute(relative) ? undefined : first;
    };
    const cached = host.which(program).filter(getCacheFolder);
    // A setup step puts its folder in front, so the image's own comes last.
    const last = cached.at(-1);
    const isLastFromImage = last && PUT_ON_PATH_BY_IMAGE[host.platform]?.test(getCacheFolder(last) ?? "");
    return isLastFromImage ? cached.slice(0, -1) : cached;
}

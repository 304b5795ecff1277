import { isFile, listFolderOrEmpty } from "../../../host/optional-files.js";
import { getPathRules, listFoldersUp } from "../../../host/paths.js";
export const BUNDLE_MANIFEST = ".feature-forge-bundle.json";
export const ROOT_VARIABLES = ["FEATURE_FORGE_ROOT", "CLAUDE_PLUGIN_ROOT"];
const AGENT_FOLDERS = [".agents/skills", ".github", ".cursor/rules", ".gemini/extensions"];
const PI_PACKAGES = ["git/*", "git/*/*", "packages/*", "npm/*/@garygentry", "node_modules/@garygentry"];
/** Where feature-forge may be installed, in the order of preference. Folders are listed only when their turn comes. */
export function* listCandidateRoots(host) {
    const { cwd, env } = host;
    const home = env.HOME || env.USERPROFILE;
    const findInstalls = (base, folder, below = "") => base ? expandFolderPattern(host, base, `${folder}/feature-forge${below}`) : [];
    const findPiPackages = (base, folder) => PI_PACKAGES.flatMap((packages) => findInstalls(base, `${folder}/${packages}`, "/adapters/pi"));
    yield* sortNewestFirst(host, findInstalls(home, ".claude/plugins/cache/*", "/*"));
    yield* findInstalls(env.PI_CODING_AGENT_DIR, "skills");
    yield* findPiPackages(env.PI_CODING_AGENT_DIR, ".");
    for (const base of [home, cwd])
        yield* findInstalls(base, ".claude/skills");
    yield* findInstalls(home, ".claude/plugins/*");
    for (const folder of AGENT_FOLDERS)
        for (const base of [home, cwd])
            yield* findInstalls(base, folder);
    yield* findInstalls(home, ".pi/agent/skills");
    yield* findInstalls(cwd, ".pi/skills");
    yield* findPiPackages(home, ".pi/agent");
    yield* findPiPackages(cwd, ".pi");
    for (const above of listFoldersUp(host, cwd))
        yield* findInstalls(above, ".pi/skills");
    for (const name of ROOT_VARIABLES)
        if (env[name])
            yield getPathRules(host).resolve(cwd, env[name]);
}
/** The manifest that marks `root` as an install, and declares its version. */
export function findManifest(host, root) {
    return [".claude-plugin/plugin.json", BUNDLE_MANIFEST].find((name) => isFile(host, getPathRules(host).join(root, name)));
}
function sortNewestFirst(host, roots) {
    const writtenAt = (root) => host.stat(getPathRules(host).join(root, findManifest(host, root) ?? "."))?.modifiedMs ?? 0;
    return roots.sort((a, b) => writtenAt(b) - writtenAt(a));
}
/** `host.glob` finds only files, and these are folders. */
function expandFolderPattern(host, base, pattern) {
    const paths = getPathRules(host);
    let found = [paths.resolve(host.cwd, base)];
    for (const step of pattern.split("/")) {
        found = found.flatMap((folder) => (step === "*" ? listVisibleNames(host, folder) : [step]).map((name) => paths.join(folder, name)));
    }
    return found;
}
function listVisibleNames(host, folder) {
    return listFolderOrEmpty(host, folder).filter((name) => !name.startsWith("."));
}

import { isOnGitHub } from "../../host/env.js";
import { getPathRules, toPathFromRoot } from "../../host/paths.js";
import { createRemedy } from "../../report/remedies.js";
import { suggestInstall } from "../../tools/install/suggest.js";
/** Files that always give a tool's version, so that a setup step can be pointed at one without reading it. */
const OWN_VERSION_FILES = new Map([
    ["node", [".nvmrc", ".node-version"]],
    ["python", [".python-version"]],
    ["python3", [".python-version"]],
    ["go", [".go-version", "go.mod"]],
    ["java", [".java-version"]],
    ["ruby", [".ruby-version"]],
    ["rustc", ["rust-toolchain.toml", "rust-toolchain"]],
    ["cargo", ["rust-toolchain.toml", "rust-toolchain"]],
    ["bun", [".bun-version"]],
]);
/** How to get the tool in its range or, if it has none, in the version that the project pins. */
export function suggestWantedVersion(host, { spec, location }) {
    const { name, range } = spec;
    if (/[\\/]/.test(location.program)) {
        const what = range && !range.any ? `a version that meets ${range.text}` : "it";
        return createRemedy("local-write", `Install ${what} at ${location.program}`);
    }
    const file = range ? undefined : findVersionFile(host, location.known?.name ?? name);
    return suggestInstall(host, name, range?.text, file);
}
function findVersionFile(host, tool) {
    if (!isOnGitHub(host.env))
        return undefined;
    const name = OWN_VERSION_FILES.get(tool)?.find((candidate) => host.stat(candidate));
    if (!name)
        return undefined;
    const root = getPathRules(host).resolve(host.env.GITHUB_WORKSPACE ?? host.cwd);
    return { path: toPathFromRoot(host, root, name) };
}

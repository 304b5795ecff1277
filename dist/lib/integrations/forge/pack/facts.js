import { getPathRules, toPathFromRoot } from "../../../host/paths.js";
import { findManifest } from "./candidates.js";
import { readConfig } from "./config.js";
import { scanFeatures } from "./features.js";
import { readBranches, readCommit } from "./git.js";
import { findInstall, readInstallVersion } from "./install.js";
import { readJsonFile } from "./json-file.js";
import { asText } from "./json-values.js";
import { askRunnerVersion, resolveRunner } from "./runner.js";
/** What several checks share. Each fact is found when it is first asked for, and none rejects. */
export function gatherFacts({ host, options, configBase, root }) {
    const paths = getPathRules(host);
    const resolveOption = (option) => (option ? paths.resolve(configBase, option) : undefined);
    // The runner and the remedies start in the working directory, so a relative path is given from there.
    const toPathFromCwd = (option) => {
        const path = resolveOption(option);
        if (!path || paths.isAbsolute(option ?? ""))
            return path;
        return paths.relative(host.cwd, path) || ".";
    };
    const specsDir = toPathFromCwd(options["specs-dir"]) ?? "specs";
    const configPath = toPathFromCwd(options.config) ?? "forge.config.json";
    const install = memoize(() => findInstall(host, resolveOption(options.root)));
    const config = memoize(() => readConfig(host, configPath));
    const schema = memoize(() => readSchema(host, install()));
    const branches = memoize((signal) => readBranches(host, signal));
    const scan = memoize(async () => scanFeatures(host, specsDir, asText((await config()).value.backlogDir)));
    return {
        host,
        specsDir,
        configPath,
        install,
        config,
        schema,
        branches,
        scan,
        pluginRoot: memoize((signal) => describePluginRoot(host, install(), signal)),
        runner: memoize(async () => resolveRunner(host, (await schema()).value, (await config()).value)),
        runnerVersion: memoize((runner, signal) => askRunnerVersion(host, runner, signal)),
        /** A project file, for an annotation. */
        locate: (path) => ({ file: toPathFromRoot(host, root, path) }),
    };
}
async function describePluginRoot(host, { resolved: root, error }, signal) {
    if (root === undefined)
        return { resolved: false, error };
    const [version, commit] = await Promise.all([readInstallVersion(host, root), readCommit(host, root, signal)]);
    const manifest = findManifest(host, root);
    return { resolved: true, root, version: version ?? undefined, manifest, commit: commit ?? undefined };
}
async function readSchema(host, { bundle }) {
    if (bundle === undefined)
        return { path: null, exists: false, value: {}, error: "feature-forge is not installed" };
    const path = getPathRules(host).join(bundle, "references/forge-config-schema.json");
    return { path, ...(await readJsonFile(host, path)) };
}
/** Later calls get the first one's answer. Every caller's signal aborts for the same cause, the end of the run. */
function memoize(find) {
    let found;
    return (...args) => {
        found ??= { answer: find(...args) };
        return found.answer;
    };
}

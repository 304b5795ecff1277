import type { Outcome } from "../../../checks/check.js";
import type { PackContext } from "../../../checks/pack.js";
import { getPathRules, toPathFromRoot } from "../../../host/paths.js";
import type { Host } from "../../../host/types.js";
import type { PluginRoot } from "../rules.js";
import { manifestOf } from "./candidates.js";
import { readConfig } from "./config.js";
import { scanFeatures } from "./features.js";
import { readBranches, readCommit } from "./git.js";
import { findInstall, type Install, versionAt } from "./install.js";
import { type JsonFile, readJsonFile, textOf } from "./json-file.js";
import { askVersion, type Runner, runnerOf } from "./runner.js";

export type Facts = ReturnType<typeof gatherFacts>;
export type Judge = (facts: Facts, signal: AbortSignal) => Outcome | Promise<Outcome>;

/** What several checks share. Each fact is found when it is first asked for, and none rejects. */
export function gatherFacts({ host, options, configBase, root }: PackContext) {
  const paths = getPathRules(host);
  const given = (option: string | undefined) => (option ? paths.resolve(configBase, option) : undefined);
  // The runner and the remedies start in the working directory, so a relative path is spelled from there.
  const spelled = (option: string | undefined) => {
    const path = given(option);
    return path && (paths.isAbsolute(option ?? "") ? path : paths.relative(host.cwd, path) || ".");
  };
  const specsDir = spelled(options["specs-dir"]) ?? "specs";
  const configPath = spelled(options.config) ?? "forge.config.json";

  const install = once(() => findInstall(host, given(options.root)));
  const config = once(() => readConfig(host, configPath));
  const schema = once(() => readSchema(host, install()));
  const branches = once((signal: AbortSignal) => readBranches(host, signal));
  const scan = once(async () => scanFeatures(host, specsDir, textOf((await config()).value.backlogDir)));
  return {
    host,
    specsDir,
    configPath,
    install,
    config,
    schema,
    branches,
    scan,
    pluginRoot: once((signal: AbortSignal) => describeRoot(host, install(), signal)),
    runner: once(async () => runnerOf(host, (await schema()).value, (await config()).value)),
    runnerVersion: once((runner: Runner, signal: AbortSignal) => askVersion(host, runner, signal)),
    /** A project file, for an annotation. */
    locate: (path: string) => ({ file: toPathFromRoot(host, root, path) }),
  };
}

async function describeRoot(host: Host, { resolved: root, error }: Install, signal: AbortSignal): Promise<PluginRoot> {
  if (root === undefined) return { resolved: false, error };
  const [version, commit] = await Promise.all([versionAt(host, root), readCommit(host, root, signal)]);
  const manifest = manifestOf(host, root);
  return { resolved: true, root, ...(version !== null && { version }), manifest, ...(commit && { commit }) };
}

async function readSchema(host: Host, { bundle }: Install): Promise<JsonFile & { path: string | null }> {
  if (bundle === undefined) return { path: null, exists: false, value: {}, error: "feature-forge is not installed" };
  const path = getPathRules(host).join(bundle, "references/forge-config-schema.json");
  return { path, ...(await readJsonFile(host, path)) };
}

/** Later calls get the first one's answer. Every caller's signal aborts for the same cause, the end of the run. */
function once<Args extends unknown[], T>(find: (...args: Args) => T): (...args: Args) => T {
  let found: { answer: T } | undefined;
  return (...args) => {
    found ??= { answer: find(...args) };
    return found.answer;
  };
}

import type { Outcome } from "../../../checks/check.js";
import type { PackContext } from "../../../checks/pack.js";
import { getPathRules, toPathFromRoot } from "../../../host/paths.js";
import type { Host } from "../../../host/types.js";
import type { PluginRoot } from "../rules.js";
import { findManifest } from "./candidates.js";
import { readConfig } from "./config.js";
import { scanFeatures } from "./features.js";
import { readBranches, readCommit } from "./git.js";
import { findInstall, type Install, readInstallVersion } from "./install.js";
import { type JsonFile, readJsonFile } from "./json-file.js";
import { asText } from "./json-values.js";
import { askRunnerVersion, type Runner, resolveRunner } from "./runner.js";

export type Facts = ReturnType<typeof gatherFacts>;
export type ForgeProbe = (facts: Facts, signal: AbortSignal) => Outcome | Promise<Outcome>;

/** What several checks share. Each fact is found when it is first asked for, and none rejects. */
export function gatherFacts({ host, options, configBase, root }: PackContext) {
  const paths = getPathRules(host);
  const resolveOption = (option: string | undefined) => (option ? paths.resolve(configBase, option) : undefined);
  // The runner and the remedies start in the working directory, so a relative path is given from there.
  const toPathFromCwd = (option: string | undefined) => {
    const path = resolveOption(option);
    if (!path || paths.isAbsolute(option ?? "")) return path;
    return paths.relative(host.cwd, path) || ".";
  };
  const specsDir = toPathFromCwd(options["specs-dir"]) ?? "specs";
  const configPath = toPathFromCwd(options.config) ?? "forge.config.json";

  const install = memoize(() => findInstall(host, resolveOption(options.root)));
  const config = memoize(() => readConfig(host, configPath));
  const schema = memoize(() => readSchema(host, install()));
  const branches = memoize((signal: AbortSignal) => readBranches(host, signal));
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
    pluginRoot: memoize((signal: AbortSignal) => describePluginRoot(host, install(), signal)),
    runner: memoize(async () => resolveRunner(host, (await schema()).value, (await config()).value)),
    runnerVersion: memoize((runner: Runner, signal: AbortSignal) => askRunnerVersion(host, runner, signal)),
    /** A project file, for an annotation. */
    locate: (path: string) => ({ file: toPathFromRoot(host, root, path) }),
  };
}

async function describePluginRoot(
  host: Host,
  { resolved: root, error }: Install,
  signal: AbortSignal,
): Promise<PluginRoot> {
  if (root === undefined) return { resolved: false, error };
  const [version, commit] = await Promise.all([readInstallVersion(host, root), readCommit(host, root, signal)]);
  const manifest = findManifest(host, root);
  return { resolved: true, root, version: version ?? undefined, manifest, commit: commit ?? undefined };
}

async function readSchema(host: Host, { bundle }: Install): Promise<JsonFile & { path: string | null }> {
  if (bundle === undefined) return { path: null, exists: false, value: {}, error: "feature-forge is not installed" };
  const path = getPathRules(host).join(bundle, "references/forge-config-schema.json");
  return { path, ...(await readJsonFile(host, path)) };
}

/** Later calls get the first one's answer. Every caller's signal aborts for the same cause, the end of the run. */
function memoize<Args extends unknown[], T>(find: (...args: Args) => T): (...args: Args) => T {
  let found: { answer: T } | undefined;
  return (...args) => {
    found ??= { answer: find(...args) };
    return found.answer;
  };
}

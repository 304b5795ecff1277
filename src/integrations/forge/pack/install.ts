import { getPathRules } from "../../../host/paths.js";
import type { Host } from "../../../host/types.js";
import { candidateRoots, manifestOf } from "./candidates.js";
import { isFile, readJsonFile, textOf } from "./json-file.js";

export const SCRIPT = "scripts/forge-session.py";
const CORE_FILES = [SCRIPT, "references/pipeline-state-schema.json", "references/stage-exit-protocol.md"];

export interface Install {
  /** What stands for forge's own bundle: the `root` option, or else `resolved`. */
  bundle: string | undefined;
  /** The first complete install. */
  resolved: string | undefined;
  /** Why there is none, in words. */
  error?: string;
}

export function findInstall(host: Host, option: string | undefined): Install {
  const bundle = option === undefined ? undefined : (host.realPath(option) ?? option);
  const lacking = (root: string) =>
    manifestOf(host, root) ? CORE_FILES.find((file) => !isFile(host, getPathRules(host).join(root, file))) : "manifest";
  if (bundle !== undefined && !lacking(bundle)) return { bundle, resolved: bundle };
  let incomplete = bundle;
  for (const root of candidateRoots(host)) {
    if (!lacking(root)) return { bundle: bundle ?? root, resolved: root };
    if (manifestOf(host, root)) incomplete ??= root;
  }
  const cause = incomplete === undefined ? "" : `: ${incomplete} has no ${lacking(incomplete)}`;
  return { bundle, resolved: undefined, error: `no complete feature-forge install was found${cause}` };
}

/** The version that an install declares. */
export async function versionAt(host: Host, root: string): Promise<string | null> {
  const manifest = manifestOf(host, root);
  return manifest ? textOf((await readJsonFile(host, getPathRules(host).join(root, manifest))).value.version) : null;
}

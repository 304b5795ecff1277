import { isFile } from "../../../host/optional-files.js";
import { getPathRules } from "../../../host/paths.js";
import { findManifest, listCandidateRoots } from "./candidates.js";
import { readJsonFile } from "./json-file.js";
import { asText } from "./json-values.js";
export const SESSION_SCRIPT = "scripts/forge-session.py";
const CORE_FILES = [SESSION_SCRIPT, "references/pipeline-state-schema.json", "references/stage-exit-protocol.md"];
/** `option` is the pack's `root`, which is tried before the usual places. */
export function findInstall(host, option) {
    const bundle = option === undefined ? undefined : (host.realPath(option) ?? option);
    if (bundle !== undefined && !findMissingFile(host, bundle))
        return { bundle, resolved: bundle };
    let incompleteRoot = bundle;
    for (const root of listCandidateRoots(host)) {
        if (!findMissingFile(host, root))
            return { bundle: bundle ?? root, resolved: root };
        if (findManifest(host, root))
            incompleteRoot ??= root;
    }
    const cause = incompleteRoot ? `: ${incompleteRoot} has no ${findMissingFile(host, incompleteRoot)}` : "";
    return { bundle, resolved: undefined, error: `no complete feature-forge install was found${cause}` };
}
/** The version that an install declares. */
export async function readInstallVersion(host, root) {
    const manifest = findManifest(host, root);
    return manifest ? asText((await readJsonFile(host, getPathRules(host).join(root, manifest))).value.version) : null;
}
function findMissingFile(host, root) {
    if (!findManifest(host, root))
        return "manifest";
    return CORE_FILES.find((file) => !isFile(host, getPathRules(host).join(root, file)));
}

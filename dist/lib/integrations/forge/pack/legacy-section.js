import { isFolder } from "../../../host/optional-files.js";
/** The eleven keys that feature-forge printed before it had checks, in its order. */
export async function buildLegacySection(facts, signal) {
    const { host, specsDir, configPath } = facts;
    const [pluginRoot, branches, config, scan] = await Promise.all([
        facts.pluginRoot(signal),
        facts.branches(signal),
        facts.config(),
        facts.scan(),
    ]);
    return {
        pluginRoot,
        currentBranch: branches.current,
        specsDir,
        specsDirExists: isFolder(host, specsDir),
        configPath,
        configExists: config.exists,
        counts: scan.counts,
        features: scan.features.map((feature) => addBranchState(feature, branches)),
        invalidAutoVerifyKeys: config.invalidAutoVerifyKeys,
        duplicateConfigKeys: config.duplicateKeys,
        rootSandbox: readRootSandbox(host),
        specsDirError: scan.error,
    };
}
/** A feature, with whether it records the branch that is checked out, and how feature-forge would mend a mismatch. */
export function addBranchState({ backlogPath, backlogExists, ...feature }, branches) {
    const branchMatchesState = feature.stateBranch && branches.current ? feature.stateBranch === branches.current : null;
    const mismatch = branches.current === branches.default ? "warn-drift" : "adopt-current";
    const branchReconcile = branchMatchesState === false ? mismatch : null;
    return { ...feature, branchMatchesState, branchReconcile, backlogPath, backlogExists };
}
export function readRootSandbox({ uid, env }) {
    const isRoot = uid === 0;
    const isSandboxSet = Boolean(env.IS_SANDBOX);
    return { isRoot, isSandboxSet, loopWillSetSandbox: isRoot && !isSandboxSet };
}

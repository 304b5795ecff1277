/** feature-forge's sixteen checks, in its order. */
export const FORGE_CHECKS = {
    "plugin-root": { title: "feature-forge install", severity: "blocking", scope: "runner" },
    "root-version-skew": { title: "One feature-forge version", severity: "advisory", scope: "runner" },
    "runner-binary": { title: "Loop runner on PATH", severity: "blocking", scope: "runner" },
    "runner-version": { title: "Loop runner version", severity: "blocking", scope: "runner" },
    "runner-wired": { title: "Loop runner set up", severity: "blocking", scope: "repository" },
    "runner-legacy-layout": { title: "No Ralph leftovers", severity: "blocking", scope: "repository" },
    "runner-artifacts-stale": { title: "Loop runner's project files", severity: "advisory", scope: "runner" },
    "runner-profile-drift": { title: "Loop runner's test command", severity: "advisory", scope: "repository" },
    "config-completeness": { title: "Forge config complete", severity: "advisory", scope: "repository" },
    "config-schema": { title: "Forge config valid", severity: "advisory", scope: "repository" },
    "backlog-present": { title: "Backlogs present", severity: "blocking", scope: "repository" },
    "backlog-valid": { title: "Backlogs valid", severity: "blocking", scope: "runner" },
    "branch-state": { title: "Feature branches", severity: "advisory", scope: "runner" },
    "gh-available": { title: "GitHub CLI", severity: "advisory", scope: "runner" },
    "sandbox-root": { title: "Root and IS_SANDBOX", severity: "advisory", scope: "runner" },
    "interaction-mode": { title: "Interaction mode", severity: "advisory", scope: "runner" },
};
/** What stands before `checks` in a report, in order. The last is there only if the specs cannot be listed. */
export const LEGACY_KEYS = [
    "pluginRoot",
    "currentBranch",
    "specsDir",
    "specsDirExists",
    "configPath",
    "configExists",
    "counts",
    "features",
    "invalidAutoVerifyKeys",
    "duplicateConfigKeys",
    "rootSandbox",
    "specsDirError",
];
export const STAGES = [
    "forge-1-prd",
    "forge-2-tech",
    "forge-3-specs",
    "forge-4-backlog",
    "forge-5-loop",
    "forge-6-docs",
];
/** Whether `stage` is the feature's next one or lies behind it. A finished feature has no next stage. */
export function hasReached({ nextStage }, stage) {
    return nextStage === null || STAGES.slice(STAGES.indexOf(stage)).some((later) => later === nextStage);
}

// The checks that can be decided from facts alone. The pack gathers those facts here, and an old report holds them.
import { createRemedy, getHighestSafety } from "../../report/remedies.js";
import { formatCommand, formatCount, formatList } from "../../wording/phrases.js";
import { shortenToLine } from "../../wording/shorten.js";
import { hasReached } from "./contract.js";
export function evaluatePluginRoot(evidence) {
    const { resolved, root, version, error } = evidence;
    if (resolved) {
        const detail = `feature-forge ${shortenToLine(version ?? "of no declared version")} is at ${root ?? "an unnamed path"}`;
        return { status: "ok", detail, evidence };
    }
    const remedy = createRemedy("global-install", "Install feature-forge again, or set FEATURE_FORGE_ROOT to a complete install");
    return { status: "warn", detail: error ?? "no feature-forge install was found", evidence, remedy };
}
export function evaluateSandbox(evidence) {
    if (!evidence.isRoot)
        return { status: "ok", detail: "the user is not root", evidence };
    if (evidence.isSandboxSet)
        return { status: "ok", detail: "the user is root, and IS_SANDBOX is set", evidence };
    return {
        status: "warn",
        detail: "the user is root and IS_SANDBOX is not set, so forge-5-loop will set it when it starts",
        evidence,
        remedy: createRemedy("read-only", "Set IS_SANDBOX in the shell that starts the loop", "export IS_SANDBOX=1"),
    };
}
export function evaluateBacklogs(features) {
    const rows = features
        .filter((feature) => hasReached(feature, "forge-5-loop"))
        .map(({ name, epic, nextStage, backlogPath, backlogExists: exists }) => {
        return { name, epic, nextStage, backlogPath, exists, remedy: null };
    });
    const evidence = { features: rows, skipped: features.length - rows.length };
    if (rows.length === 0)
        return { status: "na", detail: "no active feature is past forge-4-backlog", evidence };
    const findings = rows
        .filter((row) => !row.exists)
        .map((row) => `${formatFeatureName(row)} has no ${row.backlogPath}`);
    if (findings.length === 0)
        return { status: "ok", detail: `found ${formatCount(rows.length, "backlog")}`, evidence };
    return { status: "warn", evidence, ...summarizeFindings(findings, ". Run forge-4-backlog again to write it") };
}
export function evaluateBranches(features, checkout) {
    const { currentBranch, defaultBranch } = checkout;
    const rows = features
        .filter(({ nextStage }) => nextStage !== null)
        .map((feature) => {
        const { name, epic, nextStage, stateBranch, branchReconcile: reconcile } = feature;
        return { name, epic, nextStage, stateBranch, reconcile, remedy: suggestBranchRemedy(feature, checkout) };
    });
    const evidence = { currentBranch, defaultBranch, features: rows, skippedComplete: features.length - rows.length };
    if (rows.length === 0)
        return { status: "na", detail: "no active feature has a stage left to run", evidence };
    const findings = rows
        .filter((row) => recordsOtherBranch(row, currentBranch))
        .map((row) => `${formatFeatureName(row)} records the branch ${shortenToLine(row.stateBranch ?? "")}`);
    if (findings.length === 0) {
        return { status: "ok", detail: `no unfinished feature records a branch other than ${currentBranch}`, evidence };
    }
    const summary = summarizeFindings(findings, `, but ${currentBranch} is checked out`);
    return { status: "warn", evidence, remedy: combineRemedies(rows), ...summary };
}
/** What is wrong with a config's keys, whatever its schema says. */
export function describeBadKeys(repeated, badStages) {
    return [
        ...repeated.map((key) => `the key "${shortenToLine(key)}" is repeated, and only its last value counts`),
        ...badStages.map((key) => `autoVerifyStages has "${shortenToLine(key)}", which is no stage that can be verified`),
    ];
}
/** The remedy of the features' rows, if they all have the same one. Otherwise it has no command, so that nobody runs one feature's for another. */
export function combineRemedies(rows) {
    const remedies = rows.flatMap((row) => row.remedy ?? []);
    if (new Set(remedies.map((each) => JSON.stringify(each))).size <= 1)
        return remedies[0] ?? null;
    return createRemedy(getHighestSafety(remedies), "per-feature — see evidence.features[].remedy");
}
/** A detail that names the first three findings, and the whole list if there are more. */
export function summarizeFindings(findings, ending = "") {
    return { detail: formatList(findings, 3) + ending, findings: findings.length > 3 ? findings : undefined };
}
export const formatFeatureName = ({ name, epic }) => (epic ? `${epic}/${name}` : name);
const recordsOtherBranch = ({ stateBranch }, current) => Boolean(stateBranch) && stateBranch !== current;
function suggestBranchRemedy(feature, { currentBranch, specsDir, script }) {
    if (!recordsOtherBranch(feature, currentBranch))
        return null;
    if (feature.branchReconcile !== "adopt-current") {
        const command = formatCommand(["git", "switch", feature.stateBranch ?? ""]);
        return createRemedy("local-write", `Check out the recorded branch before ${feature.nextStage}`, command);
    }
    const args = ["--feature", feature.name, "--branch", currentBranch, "--specs-dir", specsDir];
    if (feature.epic)
        args.push("--epic", feature.epic);
    const command = script === undefined ? null : formatCommand(["python3", script, "state-branch", ...args]);
    return createRemedy("local-write", `Record ${currentBranch} as the branch of ${formatFeatureName(feature)}`, command);
}

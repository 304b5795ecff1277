// Reads the report of feature-forge 0.18 and earlier, which has facts but no checks.
import * as z from "zod";
import { createRemedy } from "../../report/remedies.js";
import { describeBadKeys, evaluateBacklogs, evaluateBranches, evaluatePluginRoot, evaluateSandbox, summarizeFindings, } from "./rules.js";
const optionalText = z.string().optional();
const textOrNull = z.string().nullable().default(null);
const optionalKeys = z.array(z.string()).optional();
/** The keys arrived one release at a time, so an early report lacks the later ones. */
export const legacySchema = z.object({
    pluginRoot: z.looseObject({ resolved: z.boolean(), root: optionalText, version: optionalText, error: optionalText }),
    currentBranch: textOrNull,
    specsDir: z.string().default("specs"),
    specsDirError: optionalText,
    configPath: z.string().default("forge.config.json"),
    configExists: z.boolean().optional(),
    features: z.array(z.object({
        name: z.string(),
        epic: textOrNull,
        nextStage: z.string().nullable(),
        stateBranch: textOrNull,
        branchReconcile: textOrNull,
        backlogPath: z.string(),
        backlogExists: z.boolean(),
    })),
    invalidAutoVerifyKeys: optionalKeys,
    duplicateConfigKeys: optionalKeys,
    rootSandbox: z.object({ isRoot: z.boolean(), isSandboxSet: z.boolean(), loopWillSetSandbox: z.boolean() }).optional(),
});
/** The checks that a report from before `checks` holds enough to decide, under the ids that they later got. */
export function evaluateLegacyReport(report) {
    const { pluginRoot, features, rootSandbox, specsDir, specsDirError } = report;
    const results = [
        ["plugin-root", evaluatePluginRoot(pluginRoot)],
        ["config-schema", evaluateConfigKeys(report)],
        ["backlog-present", evaluateBacklogs(features)],
        ["branch-state", evaluateCheckout(report)],
    ];
    if (rootSandbox)
        results.push(["sandbox-root", evaluateSandbox(rootSandbox)]);
    if (specsDirError !== undefined) {
        const detail = `${specsDir} could not be listed, so no feature was checked: ${specsDirError}`;
        results.push(["specs-dir", { status: "warn", detail, evidence: { specsDir, specsDirError } }]);
    }
    return results;
}
function evaluateConfigKeys(report) {
    const { configPath, configExists, duplicateConfigKeys: duplicateKeys = [], invalidAutoVerifyKeys = [] } = report;
    const evidence = { configPath, duplicateKeys, invalidAutoVerifyKeys };
    const findings = describeBadKeys(duplicateKeys, invalidAutoVerifyKeys);
    if (findings.length > 0) {
        const remedy = createRemedy("local-write", `Correct ${configPath}: ${findings[0]}`);
        return { status: "warn", evidence, remedy, ...summarizeFindings(findings) };
    }
    // Having no bad key does not prove a config valid, since one that is not even JSON has none either.
    const detail = configExists ? `this report does not validate ${configPath}` : `there is no ${configPath}`;
    return { status: "na", detail, evidence };
}
function evaluateCheckout({ features, currentBranch, specsDir, pluginRoot: { root } }) {
    if (!currentBranch)
        return { status: "na", detail: "no branch was checked out", evidence: { currentBranch } };
    const script = root === undefined ? undefined : `${root}/scripts/forge-session.py`;
    return evaluateBranches(features, { currentBranch, defaultBranch: null, specsDir, script });
}

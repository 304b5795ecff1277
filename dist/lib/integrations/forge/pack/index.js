import { FORGE_CHECKS } from "../contract.js";
import { evaluateBacklogs, evaluatePluginRoot, evaluateSandbox } from "../rules.js";
import { checkBacklogsValid } from "./backlog-check.js";
import { checkBranchState } from "./branch-check.js";
import { checkConfigCompleteness, checkConfigSchema } from "./config-checks.js";
import { gatherFacts } from "./facts.js";
import { checkGitHubCli } from "./gh-check.js";
import { checkInteractionMode } from "./interaction-check.js";
import { buildLegacySection, readRootSandbox } from "./legacy-section.js";
import { checkLegacyLayout, checkRunnerFilesCurrent, checkRunnerWired, checkTestCommandsAgree, } from "./project-checks.js";
import { checkRunnerBinary, checkRunnerVersion } from "./runner-checks.js";
import { checkInstallsAgree } from "./skew-check.js";
const PROBES = [
    ["plugin-root", async (facts, signal) => evaluatePluginRoot(await facts.pluginRoot(signal))],
    ["root-version-skew", checkInstallsAgree],
    ["runner-binary", checkRunnerBinary],
    ["runner-version", checkRunnerVersion],
    ["runner-wired", withScanError(checkRunnerWired)],
    ["runner-legacy-layout", checkLegacyLayout],
    ["runner-artifacts-stale", checkRunnerFilesCurrent],
    ["runner-profile-drift", checkTestCommandsAgree],
    ["config-completeness", withScanError(checkConfigCompleteness)],
    ["config-schema", checkConfigSchema],
    ["backlog-present", withScanError(async (facts) => evaluateBacklogs((await facts.scan()).features))],
    ["backlog-valid", withScanError(checkBacklogsValid)],
    ["branch-state", withScanError(checkBranchState)],
    ["gh-available", checkGitHubCli],
    ["sandbox-root", checkSandbox],
    ["interaction-mode", checkInteractionMode],
];
/** The checks of feature-forge's doctor, without Python or any of its scripts. */
export const forgePack = {
    plan(context) {
        const facts = gatherFacts(context);
        return {
            checks: PROBES.map(([id, probe]) => toCheck(id, probe, facts)),
            section: (_host, signal) => buildLegacySection(facts, signal),
        };
    },
};
function toCheck(id, probe, facts) {
    return {
        id,
        ...FORGE_CHECKS[id],
        decidedBy: "forge",
        timeoutMs: Number.POSITIVE_INFINITY,
        unproven: { crash: "na", timeout: "warn" },
        async probe(_host, signal) {
            const outcome = await probe(facts, signal);
            // A fact that the end of the run cut short looks like an absent one, which must not read as `na`.
            if (outcome.status === "na")
                signal.throwIfAborted();
            return outcome;
        },
    };
}
/** To feature-forge, specs that cannot be listed hold no features. This makes the check's detail say why there are none. */
function withScanError(probe) {
    return async (facts, signal) => {
        const [outcome, { error }] = await Promise.all([probe(facts, signal), facts.scan()]);
        if (error === undefined || outcome.status !== "na")
            return outcome;
        return { ...outcome, detail: `${outcome.detail} (${facts.specsDir} cannot be listed: ${error})` };
    };
}
function checkSandbox({ host }) {
    if (host.uid !== undefined)
        return evaluateSandbox(readRootSandbox(host));
    return { status: "na", detail: "this platform has no root user", evidence: { platform: host.platform } };
}

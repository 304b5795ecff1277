import type { Check } from "../../../checks/check.js";
import type { Pack } from "../../../checks/pack.js";
import { FORGE_CHECKS, type ForgeCheckId } from "../registry.js";
import { judgeBacklogs, judgeRoot, judgeSandbox } from "../rules.js";
import { backlogValid } from "./backlog-check.js";
import { branchState } from "./branch-check.js";
import { configCompleteness, configSchema } from "./config-checks.js";
import { type Facts, gatherFacts, type Judge } from "./facts.js";
import { ghAvailable } from "./gh-check.js";
import { interactionMode } from "./interaction-check.js";
import { runnerArtifactsStale, runnerLegacyLayout, runnerProfileDrift, runnerWired } from "./project-checks.js";
import { runnerBinary, runnerVersion } from "./runner-checks.js";
import { legacySection, rootSandbox } from "./section.js";
import { rootVersionSkew } from "./skew-check.js";

const JUDGES: [ForgeCheckId, Judge][] = [
  ["plugin-root", async (facts, signal) => judgeRoot(await facts.pluginRoot(signal))],
  ["root-version-skew", rootVersionSkew],
  ["runner-binary", runnerBinary],
  ["runner-version", runnerVersion],
  ["runner-wired", perFeature(runnerWired)],
  ["runner-legacy-layout", runnerLegacyLayout],
  ["runner-artifacts-stale", runnerArtifactsStale],
  ["runner-profile-drift", runnerProfileDrift],
  ["config-completeness", perFeature(configCompleteness)],
  ["config-schema", configSchema],
  ["backlog-present", perFeature(async (facts) => judgeBacklogs((await facts.scan()).features))],
  ["backlog-valid", perFeature(backlogValid)],
  ["branch-state", perFeature(branchState)],
  ["gh-available", ghAvailable],
  ["sandbox-root", sandboxRoot],
  ["interaction-mode", interactionMode],
];

/** The checks of feature-forge's doctor, without Python or any of its scripts. */
export const forgePack: Pack = {
  plan(context) {
    const facts = gatherFacts(context);
    return {
      checks: JUDGES.map(([id, judge]) => toCheck(id, judge, facts)),
      section: (_host, signal) => legacySection(facts, signal),
    };
  },
};

function toCheck(id: ForgeCheckId, judge: Judge, facts: Facts): Check {
  return {
    id,
    ...FORGE_CHECKS[id],
    decidedBy: "forge",
    timeoutMs: Number.POSITIVE_INFINITY,
    unproven: { crash: "na", timeout: "warn" },
    async probe(_host, signal) {
      const outcome = await judge(facts, signal);
      // A fact that the end of the run cut short looks like an absent one, which must not read as `na`.
      if (outcome.status === "na") signal.throwIfAborted();
      return outcome;
    },
  };
}

/** Specs that cannot be listed hold no features, by the contract. The detail then says why there are none. */
function perFeature(judge: Judge): Judge {
  return async (facts, signal) => {
    const [outcome, { error }] = await Promise.all([judge(facts, signal), facts.scan()]);
    if (error === undefined || outcome.status !== "na") return outcome;
    return { ...outcome, detail: `${outcome.detail} (${facts.specsDir} cannot be listed: ${error})` };
  };
}

function sandboxRoot({ host }: Facts): ReturnType<Judge> {
  if (host.uid !== undefined) return judgeSandbox(rootSandbox(host));
  return { status: "na", detail: "this platform has no root user", evidence: { platform: host.platform } };
}

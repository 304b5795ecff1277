import { getPathRules } from "../../../host/paths.js";
import { judgeBranches } from "../rules.js";
import type { Judge } from "./facts.js";
import { SCRIPT } from "./install.js";
import { onBranch } from "./section.js";

export const branchState: Judge = async (facts, signal) => {
  const branches = await facts.branches(signal);
  const { current: currentBranch, default: defaultBranch } = branches;
  if (currentBranch === null) {
    const detail = `there is no current branch: ${branches.whyNone}`;
    return { status: branches.timedOut ? "warn" : "na", detail, evidence: { currentBranch, defaultBranch } };
  }
  const { bundle } = facts.install();
  const script = bundle && getPathRules(facts.host).join(bundle, SCRIPT);
  const features = (await facts.scan()).features.map((feature) => onBranch(feature, branches));
  return judgeBranches(features, { currentBranch, defaultBranch, specsDir: facts.specsDir, script });
};

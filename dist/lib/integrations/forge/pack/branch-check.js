import { getPathRules } from "../../../host/paths.js";
import { evaluateBranches } from "../rules.js";
import { SESSION_SCRIPT } from "./install.js";
import { addBranchState } from "./legacy-section.js";
/** Whether each unfinished feature records the branch that is checked out. */
export const checkBranchState = async (facts, signal) => {
    const branches = await facts.branches(signal);
    const { current: currentBranch, default: defaultBranch } = branches;
    if (currentBranch === null) {
        const detail = `there is no current branch: ${branches.whyNone}`;
        return { status: branches.timedOut ? "warn" : "na", detail, evidence: { currentBranch, defaultBranch } };
    }
    const { bundle } = facts.install();
    const script = bundle && getPathRules(facts.host).join(bundle, SESSION_SCRIPT);
    const features = (await facts.scan()).features.map((feature) => addBranchState(feature, branches));
    return evaluateBranches(features, { currentBranch, defaultBranch, specsDir: facts.specsDir, script });
};

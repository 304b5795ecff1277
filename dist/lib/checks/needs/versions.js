import { groupBy } from "../../group-by.js";
import { findKnownTool } from "../../tools/known/index.js";
import { isPin } from "../pins/pin.js";
import { answerQuestions } from "./answers.js";
import { listOtherQuestions, planNeed } from "./questions.js";
import { createNeedOutcome } from "./scope.js";
import { createVersionCheck } from "./version-check.js";
/** Each costs a process. */
const MAX_QUESTIONS_PER_TOOL = 24;
/** The checks of the versions that the repository's files state. */
export async function planVersionChecks(context, { needs, place }) {
    const plan = { checks: [], missingTools: new Set() };
    const hasParent = ({ tool }) => getParentTool(tool) !== undefined;
    const parentsFirst = needs.filter((need) => !hasParent(need)).concat(needs.filter(hasParent));
    for (const [tool, toolNeeds] of groupBy(parentsFirst, (need) => need.tool)) {
        const ownNeeds = toolNeeds.filter((need) => !comesWithMissingTool(context, need, needs, plan.missingTools));
        const planned = await Promise.all(ownNeeds.map((need) => planNeed(context, place, need)));
        const merged = mergeAlike(context, planned.filter((each) => each !== undefined));
        // Those that the limit passes over have become alike.
        const groups = mergeAlike(context, limitQuestions(merged));
        const ownQuestions = groups.flatMap(toQuestion);
        const isMissing = ({ id, spec }) => context.toolbox.locate(spec).copies.length === 0 && context.getSelectorEffect(id) !== "left-out";
        if (ownQuestions.some(isMissing))
            plan.missingTools.add(tool);
        const startNeed = toolNeeds.find(({ isAtStart }) => isAtStart);
        let answers;
        const getAnswer = async (id, signal) => {
            answers ??= answerQuestions(context, tool, listOtherQuestions(context, tool, startNeed).concat(ownQuestions), signal);
            return (await answers).get(id);
        };
        for (const group of groups)
            plan.checks.push(createVersionCheck(context, place, group, getAnswer));
    }
    return plan;
}
/** The tool that ships this one. */
function getParentTool(tool) {
    return tool === "dart" ? "flutter" : findKnownTool(tool)?.comesWith;
}
/** A missing npm is no second finding beside a missing Node that the same folder needs. */
function comesWithMissingTool({ host }, { tool, project }, allNeeds, missingTools) {
    const parent = getParentTool(tool);
    if (!parent || !missingTools.has(parent) || host.which(tool).length > 0)
        return false;
    return allNeeds.some((need) => need.tool === parent && (need.isAtStart || need.project === project));
}
/** Folders that ask for the same range, or are passed over for the same reason, share one check. */
function mergeAlike({ getSelectorEffect }, planned) {
    const getKey = (each) => {
        const { id, entries, isAtStart, project } = each.need;
        const isAskedInOwnFolder = "spec" in each && entries.some((entry) => !isPin(entry) || !entry.isRange);
        if (isAtStart || isAskedInOwnFolder)
            return `${isAtStart} ${project.path}`;
        const outcome = "outcome" in each ? [each.outcome.status, each.outcome.notChecked?.why] : undefined;
        return JSON.stringify([
            [...new Set(entries.map((entry) => isPin(entry) && entry.text))],
            outcome,
            getSelectorEffect(id),
        ]);
    };
    return [...groupBy(planned, getKey).values()].map((alike) => {
        const [first] = alike;
        return { ...first, need: { ...first.need, entries: alike.flatMap(({ need }) => need.entries) } };
    });
}
function limitQuestions(planned) {
    const overLimit = new Set(planned.filter((each) => "spec" in each).slice(MAX_QUESTIONS_PER_TOOL));
    const reason = `is not checked: a tool is asked in at most ${MAX_QUESTIONS_PER_TOOL} folders`;
    return planned.map((each) => {
        return overLimit.has(each)
            ? { need: each.need, outcome: createNeedOutcome(each.need, "over the limit", reason) }
            : each;
    });
}
function toQuestion(planned) {
    const pins = planned.need.entries.filter(isPin);
    return "spec" in planned && pins.length > 0 ? [{ id: planned.need.id, spec: planned.spec, pins }] : [];
}

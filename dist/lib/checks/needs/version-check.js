import { findKnownTool } from "../../tools/known/index.js";
import { toToolRecord } from "../../tools/record.js";
import { formatCommand, formatList } from "../../wording/phrases.js";
import { combineOutcomes, createFaultOutcome, describePins } from "../pins/outcomes.js";
import { isFault, isPin } from "../pins/pin.js";
import { createNeedOutcome } from "./scope.js";
/** The check of one need. `getAnswer` gives how its tool met the pins, after all folders have been compared. */
export function createVersionCheck(context, place, planned, getAnswer) {
    const { id, tool, project, isAtStart, entries } = planned.need;
    const pins = entries.filter(isPin);
    const labels = {
        id,
        title: isAtStart ? tool : `${tool} in ${project.path}`,
        why: `stated in ${formatList([...new Set(entries.map(({ file }) => file))], 3)}`,
        wanted: describePins(pins) || undefined,
        scope: pins.length > 0 ? "runner" : "repository",
    };
    if ("outcome" in planned)
        return { ...labels, probe: () => planned.outcome };
    return {
        ...labels,
        slow: findKnownTool(tool)?.slow !== undefined,
        // The toolbox keeps a tool's own limit.
        timeoutMs: planned.spec.timeoutMs && Number.POSITIVE_INFINITY,
        async probe(_host, signal) {
            const outcomes = [];
            const answer = pins.length > 0 ? await getAnswer(id, signal) : undefined;
            if (answer)
                outcomes.push({ ...answer, reproduce: [describeCommand(context, planned.need, planned.spec)] });
            const fault = entries.find(isFault);
            if (fault)
                outcomes.push(await createFaultOutcome(fault));
            const outcome = combineOutcomes(outcomes);
            // The report's `tools` are compared with a baseline, which a pack that nobody asked for must not change.
            if (context.arePacksNamed && isAtStart && answer)
                outcome.tools = await recordTool(context, planned.spec, signal);
            // Where the job's steps are unknown, only a wrong version shows that something is amiss.
            if (place.kind !== "other-ci" || outcome.status !== "warn" || outcome.evidence?.version)
                return outcome;
            return createNeedOutcome(planned.need, "may not be needed", `may not be needed by this job: ${outcome.detail}`);
        },
    };
}
function describeCommand({ toolbox }, { project }, spec) {
    const { program, args } = toolbox.locate(spec);
    const command = formatCommand([program, ...args]);
    return spec.folder ? `(${formatCommand(["cd", project.path])} && ${command})` : command;
}
async function recordTool({ toolbox }, spec, signal) {
    return { [spec.name]: toToolRecord(spec, toolbox.locate(spec), await toolbox.inspect(spec, signal)) };
}

import { getPathRules } from "../../host/paths.js";
import { makeId } from "../../report/ids.js";
import { findKnownTool } from "../../tools/known/index.js";
import { isPin } from "../pins/pin.js";
import { chooseProgram, listActiveDeclarations, listDeclarations, listProgramsToAsk } from "../pins/programs.js";
import { findOwnEnvironment } from "./own-environment.js";
import { describeNeed, findOutOfScope } from "./scope.js";
/** Decides how a need is checked. Undefined where `tool-NAME` or `pin-NAME` says all that there is to say. */
export async function planNeed(context, place, fullNeed) {
    const spec = chooseSpec(context, fullNeed);
    const isInstalled = context.toolbox.locate(spec).copies.length > 0;
    const declarations = listActiveDeclarations(context, fullNeed.tool);
    if (!isInstalled && declarations.length > 0 && fullNeed.entries.every(isPin))
        return undefined;
    // `pin-NAME` is silent about a missing tool, but reports a wrong version and a file that cannot be read.
    const isChecked = (entry) => fullNeed.pinCheckEntries.includes(entry) && (isInstalled || !isPin(entry));
    const need = { ...fullNeed, entries: fullNeed.entries.filter((entry) => !isChecked(entry)) };
    if (need.entries.length === 0)
        return undefined;
    // A range of the user's own, as in a version matrix, replaces the version files. A manifest's range still holds.
    if (declarations.some(({ range }) => range)) {
        const isReplaced = (entry) => isPin(entry) && !need.project.manifestEntries.includes(entry);
        const detail = `${describeNeed(need)} is not checked: ${need.tool} was given its own range`;
        if (need.entries.every(isReplaced))
            return { need, outcome: { status: "na", detail } };
        need.entries = need.entries.filter((entry) => !isReplaced(entry));
    }
    const outcome = findOutOfScope(context, place, need, isInstalled) ?? (await findOwnEnvironment(context.host, need));
    if (!outcome)
        return { need, spec };
    const repeatsPinCheck = outcome.status === "na" && need.entries.every((entry) => need.pinCheckEntries.includes(entry));
    return repeatsPinCheck ? undefined : { need, outcome };
}
/** What `tool-NAME` and `pin-NAME` ask of an installed tool. Where one of them fails, it reports the cause. */
export function listOtherQuestions(context, tool, startNeed) {
    const questions = listActiveDeclarations(context, tool).map((spec) => {
        const { range } = spec;
        const pins = range ? [{ name: tool, text: range.text, choices: [range], line: undefined, file: "" }] : [];
        return { id: makeId("tool", spec.name), spec, pins };
    });
    const pins = startNeed?.pinCheckEntries.filter(isPin) ?? [];
    if (pins.length > 0 && !questions.some(({ spec }) => spec.range)) {
        for (const spec of listProgramsToAsk(context, tool, pins))
            questions.push({ id: makeId("pin", tool), spec, pins });
    }
    return questions.filter(({ spec }) => context.toolbox.locate(spec).copies.length > 0);
}
function chooseSpec(context, { tool, project, isAtStart, entries }) {
    const { host } = context;
    const pins = entries.filter(isPin);
    // Only a version file makes a shim answer differently, and a large program is too slow to ask for every package.
    const isAskedOnce = findKnownTool(tool)?.slow === 2 && pins.every(({ isRange }) => isRange);
    const folder = isAtStart || isAskedOnce ? undefined : project.folder.path;
    const [declared] = listDeclarations(context, tool).length > 0 ? listProgramsToAsk(context, tool, pins) : [];
    if (declared)
        return { ...declared, folder };
    const spec = { name: chooseProgram(host, tool, pins), origin: "need", folder };
    // Maven and Gradle run the Java in JAVA_HOME, whichever is on PATH.
    const isForJvmBuild = tool === "java" && pins.some(({ isRange }) => isRange);
    const [homeJava] = isForJvmBuild && host.env.JAVA_HOME ? host.which(getPathRules(host).join(host.env.JAVA_HOME, "bin", "java")) : [];
    return homeJava ? { ...spec, command: [homeJava.path] } : spec;
}

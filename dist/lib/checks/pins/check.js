import { findKnownTool } from "../../tools/known/index.js";
import { toToolRecord } from "../../tools/record.js";
import { formatCommand, formatList } from "../../wording/phrases.js";
import { compareWithPins } from "./compare.js";
import { missesNoPin } from "./fit.js";
import { describeLaterSetup } from "./later-setup.js";
import { combineOutcomes, createFaultOutcome, createUncheckedOutcome, describePins, describeWantedTool, } from "./outcomes.js";
import { isFault, isPin } from "./pin.js";
import { isPythonManagedByUv, listActiveDeclarations, listDeclarations, listProgramsToAsk } from "./programs.js";
/** The check of one known tool against all that its files say. */
export function planToolPin(context, steps, tool, entries) {
    const pins = entries.filter(isPin);
    const fault = entries.find(isFault);
    const files = formatList([...new Set(entries.map(({ file }) => file))], 8);
    const labels = { title: `${tool} version`, why: `pinned in ${files}`, wanted: describePins(pins) || undefined };
    const exemption = findExemption(context, tool, pins, files);
    if (exemption)
        return { name: tool, check: { ...labels, probe: () => exemption } };
    const specs = pins.length > 0 ? listProgramsToAsk(context, tool, pins) : [];
    const laterSetup = describeLaterSetup(steps, tool, pins);
    async function askProgram(host, spec, signal) {
        const location = context.toolbox.locate(spec);
        const reading = await context.toolbox.inspect(spec, signal);
        const compared = await compareWithPins(host, { tool, program: spec.name, pins, reading });
        const isReplacedLater = laterSetup !== undefined && compared.status !== "ok";
        const outcome = isReplacedLater
            ? { status: "na", detail: `${compared.detail}, but ${laterSetup}` }
            : compared;
        outcome.reproduce = [formatCommand([location.program, ...location.args])];
        outcome.tools = { [spec.name]: toToolRecord(spec, location, reading) };
        return outcome;
    }
    const hasOwnLimits = specs.length > 0 && specs.every((spec) => spec.timeoutMs);
    const check = {
        ...labels,
        scope: pins.length > 0 ? "runner" : "repository",
        slow: findKnownTool(tool)?.slow !== undefined,
        // The toolbox keeps a tool's own limit.
        timeoutMs: hasOwnLimits ? Number.POSITIVE_INFINITY : undefined,
        async probe(host, signal) {
            const outcomes = await Promise.all(specs.map((spec) => askProgram(host, spec, signal)));
            if (fault)
                outcomes.push(await createFaultOutcome(fault));
            return combineOutcomes(outcomes);
        },
    };
    // A copy that PATH hides does not matter where a later step puts its own in front.
    const wanted = laterSetup
        ? undefined
        : { text: describePins(pins), accepts: (version) => missesNoPin(pins, version) };
    const installed = specs.filter((spec) => context.toolbox.locate(spec).copies.length > 0);
    return { name: tool, check, watched: installed.map((spec) => ({ spec, wanted })) };
}
/** The `na` of a tool that is not held to its pins here. */
function findExemption(context, tool, pins, files) {
    const { host, root, declared } = context;
    const declarations = listDeclarations(context, tool);
    const ranged = listActiveDeclarations(context, tool).find((spec) => spec.range);
    if (ranged) {
        const detail = `${ranged.name} was given its own range, ${ranged.range?.text}, in place of ${files}`;
        return { status: "na", detail };
    }
    if (declared.length > 0 && declarations.length === 0) {
        return { status: "na", detail: `${tool} is declared for other platforms` };
    }
    const asksPathPython = tool === "python" && pins.length > 0 && !declarations.some((spec) => spec.command);
    if (asksPathPython && isPythonManagedByUv(host, host.cwd, root)) {
        const detail = `uv finds or fetches the Python that ${files} asks for, whichever is on PATH`;
        return createUncheckedOutcome(describeWantedTool(tool, pins), "managed by another tool", detail);
    }
    return undefined;
}

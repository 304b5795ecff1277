import * as z from "zod";
import { isObject } from "../../parsing/json.js";
import { parseWithSchema } from "../../parsing/schema.js";
import { makeId } from "../../report/ids.js";
import { toRecord } from "../../report/record.js";
import { CODE_INTEL_TOOLS, evaluateBinary, evaluateIndex, identifyBinaryCheck, identifyIndexCheck, MONITOR, MONITOR_TOOLS, } from "./contract.js";
// Each schema lists its members in monitor's order, which parsing then gives them.
const optionalText = z.string().optional();
const presenceSchema = z.object({
    available: z.boolean(),
    version: optionalText,
    path: optionalText,
    note: optionalText,
});
export const indexHealthSchema = z.object({
    tool: z.string(),
    state: z.string(),
    detail: optionalText,
    recovery: optionalText,
    version: optionalText,
    path: optionalText,
});
export const binarySchema = z.object({
    name: z.string(),
    available: z.boolean(),
    path: optionalText,
    version: optionalText,
    all_paths: z.array(z.string()).optional(),
    shadowed: z.boolean().optional(),
    warning: optionalText,
});
const optionalSectionsSchema = z.object({
    code_intel: z.record(z.string(), z.unknown()).nullish(),
    binaries: z
        .object({
        self: z.object({ version: z.string(), path: optionalText }).optional(),
        other_binaries: z.array(binarySchema).nullable(),
    })
        .nullish(),
});
/** `monitor doctor --json`. The document is kept in `sections.monitor`, from which it can be written again. */
export const monitorReader = {
    name: MONITOR,
    getToolAliases: (name) => MONITOR_TOOLS.find(({ key }) => key === name)?.aliases,
    recognises: (document) => MONITOR_TOOLS.filter(({ key }) => isObject(document[key]) && "available" in document[key]).length >= 2,
    read(document) {
        const { presences, indexes, binaries } = parseMonitorReport(document);
        const tools = presences.map(toListedTool);
        const indexChecks = indexes.map(([key, health]) => {
            const source = { format: MONITOR, id: `code_intel.${key}` };
            return toRecord({ ...identifyIndexCheck(key), ...evaluateIndex(health), source });
        });
        const binaryChecks = (binaries?.other_binaries ?? []).map((binary) => {
            const source = { format: MONITOR, id: `binaries.${binary.name}` };
            return toRecord({ ...identifyBinaryCheck(binary.name), ...evaluateBinary(binary), source });
        });
        const checks = [...tools.map(({ check }) => check), ...indexChecks, ...binaryChecks];
        const toolEntries = Object.fromEntries(presences.map(({ key, entry }) => [key, entry]));
        const section = { ...toolEntries, code_intel: Object.fromEntries(indexes), binaries };
        return { checks, tools, sections: { [MONITOR]: section } };
    },
};
/** An older report has only the nine tools. `at` is where the document sits in a larger one, for error messages. */
export function parseMonitorReport(document, ...at) {
    const presences = MONITOR_TOOLS.map((tool) => ({
        ...tool,
        entry: parseWithSchema(presenceSchema, document[tool.key], ...at, tool.key),
    }));
    const { code_intel, binaries } = parseWithSchema(optionalSectionsSchema, document, ...at);
    const indexes = Object.entries(code_intel ?? {})
        .filter(([key, value]) => CODE_INTEL_TOOLS.some((tool) => tool === key) || (isObject(value) && "state" in value))
        .map(([key, value]) => {
        const withName = isObject(value) ? { tool: key, ...value } : value;
        return [key, parseWithSchema(indexHealthSchema, withName, ...at, "code_intel", key)];
    });
    return { presences, indexes, binaries };
}
function toListedTool({ key, binary, aliases, entry }) {
    const { available, version: rawVersion, path, note } = entry;
    const check = toRecord({
        id: makeId("tool", key),
        title: key,
        status: available ? "ok" : "warn",
        severity: "advisory",
        detail: available ? rawVersion || `${binary} is on PATH` : note || `${binary} not on PATH`,
        evidence: entry,
        decidedBy: MONITOR,
        source: { format: MONITOR, id: key },
    });
    return {
        name: key,
        aliases,
        check,
        record: { available, required: false, rawVersion, path, note },
    };
}

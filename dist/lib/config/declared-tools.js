import { isAbsolute, join } from "node:path";
import { parseSwitch } from "../options/value-types.js";
import { isObject } from "../parsing/json.js";
import { parseToolList, parseToolRange } from "../tools/list.js";
import { shortenToLine } from "../wording/shorten.js";
import { toolSchema, toRemedy } from "./schema.js";
/** The `tools` of a config. An entry is a map, or only a range, or nothing. */
export function readTools(entries, base, mistakes) {
    const resolveProgram = (program) => /[\\/]/.test(program) && !isAbsolute(program) ? join(base, program) : program;
    return Object.entries(entries).flatMap(([name, written]) => {
        const path = ["tools", name];
        const acceptsAnyVersion = written === null || written === "" || (typeof written === "string" && parseSwitch(written));
        const shorthand = acceptsAnyVersion ? {} : { version: written };
        const entry = mistakes.parse(toolSchema, isObject(written) ? written : shorthand, path);
        if (!entry)
            return [];
        if (!entry.command && !isToolName(name)) {
            mistakes.add(path, () => `"${shortenToLine(name, 60)}" is not the name of a tool. Write NAME: RANGE, or give it a command`);
        }
        const splitIntoWords = (value) => typeof value === "string" ? value.trim().split(/\s+/) : value;
        const [program, ...words] = splitIntoWords(entry.command ?? (/[\\/]/.test(name) ? [name] : []));
        return {
            name,
            required: entry.required ?? true,
            range: entry.version === undefined ? undefined : parseToolRange(name, entry.version),
            command: program === undefined ? undefined : [resolveProgram(program), ...words],
            args: entry.args === undefined ? undefined : splitIntoWords(entry.args),
            pattern: entry.pattern,
            remedy: toRemedy(entry.remedy, "global-install"),
            platforms: entry.platforms,
            jobs: entry.jobs,
            origin: "config",
            timeoutMs: entry.timeout,
            why: `declared at ${mistakes.where(path)}`,
        };
    });
}
function isToolName(name) {
    try {
        const tools = parseToolList(name, (problem) => {
            throw new Error(problem);
        });
        return tools.length === 1 && tools[0]?.name === name;
    }
    catch {
        return false;
    }
}

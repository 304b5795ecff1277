import { findKnownTool } from "../../tools/known/index.js";
import { findPinnedTool } from "../pins/families.js";
/** The known tools that the job's later steps use or install, for the inventory and the post step. */
export function listJobTools(steps) {
    if (!steps.readable)
        return [];
    const names = [steps.programs, steps.setups].flat().map(({ name }) => name);
    // A use of Python is already there as the program that was called, which may be `python3`.
    const usedTools = steps.tools.map(({ tool }) => tool).filter((tool) => tool !== "python");
    return [...new Set(names.concat(usedTools))].filter((name) => findKnownTool(name));
}
/** Where the job uses `tool`. A tool that no other program runs is used wherever it is called by its own name. */
export function listToolUses(job, tool) {
    const uses = job.tools.filter((use) => use.tool === tool);
    if (uses.length > 0)
        return uses;
    const calls = job.programs.filter(({ name }) => name === tool && findPinnedTool(name) === tool);
    return calls.map(({ name, ...call }) => ({ tool, through: name, ...call }));
}

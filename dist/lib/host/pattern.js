import { spawn } from "node:child_process";
import { createContext, Script } from "node:vm";
import { getErrorCode } from "../errors.js";
/** Longer than this, and the searches move to a process, where they hold up no other check and can be ended. */
const MAX_INLINE_MS = 50;
/** Compiling can take time exponential in a pattern's choices, and only the end of its process interrupts that. */
const MAX_INLINE_CHOICES = 12;
const SEARCH_SOURCE = `searches.map(({ pattern, text }) => {
  const found = pattern.exec(text);
  return found ? { index: found.index, groups: [...found] } : undefined;
})`;
const CHILD_SOURCE = `process.once("message", (searches) => process.send(${SEARCH_SOURCE}))`;
const batches = new WeakMap();
/** One context serves every search, since making one costs about a millisecond. */
let sandbox;
/** A time limit costs a watchdog thread, so the searches that one check starts together share one. */
export async function matchPattern(pattern, text, signal) {
    const { searches, results } = batches.get(signal) ?? openBatch(signal);
    const position = searches.push({ pattern, text }) - 1;
    const found = (await results)[position];
    return found && { index: found.index, groups: [...found.groups] };
}
function openBatch(signal) {
    const searches = [];
    const results = new Promise((resolve) => setImmediate(resolve)).then(() => {
        batches.delete(signal);
        return searchInline(searches) ?? searchInChild(searches, signal);
    });
    batches.set(signal, { searches, results });
    return { searches, results };
}
/** Undefined if the searches take too long for this process, or might. */
function searchInline(searches) {
    if (searches.some(({ pattern }) => countChoices(pattern) > MAX_INLINE_CHOICES))
        return undefined;
    sandbox ??= { script: new Script(SEARCH_SOURCE), context: createContext() };
    const { script, context } = sandbox;
    context.searches = searches;
    try {
        return script.runInContext(context, { timeout: MAX_INLINE_MS });
    }
    catch (error) {
        if (getErrorCode(error) === "ERR_SCRIPT_EXECUTION_TIMEOUT")
            return undefined;
        throw error;
    }
    finally {
        context.searches = undefined;
    }
}
function countChoices({ source }) {
    return source.match(/[|*{]|(?<!\()\?/g)?.length ?? 0;
}
function searchInChild(searches, signal) {
    signal.throwIfAborted();
    const child = spawn(process.execPath, ["-e", CHILD_SOURCE], {
        env: {},
        stdio: ["ignore", "ignore", "ignore", "ipc"],
        serialization: "advanced",
        windowsHide: true,
    });
    const stop = () => child.kill("SIGKILL");
    signal.addEventListener("abort", stop);
    return new Promise((resolve, reject) => {
        child.once("message", (results) => resolve(results)).on("error", reject);
        child.once("close", () => reject(signal.reason ?? new Error("the pattern needs more memory or stack than there is")));
        child.send(searches, () => { });
    }).finally(() => {
        signal.removeEventListener("abort", stop);
        stop();
    });
}

import { spawn } from "node:child_process";
import { getErrorCode, getErrorMessage } from "../errors.js";
import { buildChildEnv } from "./env.js";
import { hasSpareDescriptors } from "./files.js";
import { killMarked, MARK_VARIABLE } from "./kill.js";
import { describeAbort, superviseChild } from "./supervise.js";
/** The system has run out of descriptors or processes, which ends when one of our other children does. */
const SHORTAGE_CODES = ["EMFILE", "ENFILE", "EAGAIN"];
/** Returns the function that runs children. One that cannot start for lack of descriptors waits for another to end. */
export function createProcessRunner(platform, baseEnv) {
    const running = new Set();
    const markPrefix = `${process.pid}-${Math.random().toString(36).slice(2)}-`;
    const endedMarks = new Set();
    let startedCount = 0;
    function release(result, mark) {
        running.delete(result);
        endedMarks.add(mark);
        // One search for daemons serves all the children that ran together.
        if (running.size > 0)
            return;
        if (platform === "linux")
            killMarked((found) => endedMarks.has(found));
        endedMarks.clear();
    }
    return async (launch, options) => {
        for (;;) {
            if (options.signal?.aborted)
                return withEmptyOutput(describeAbort(options.signal));
            if (running.size > 0 && platform !== "windows" && !hasSpareDescriptors()) {
                await Promise.race(running);
                continue;
            }
            const mark = markPrefix + startedCount++;
            const env = buildChildEnv(platform, baseEnv, options.env, { [MARK_VARIABLE]: mark });
            const child = startChild(platform, launch, env, options);
            if ("pid" in child) {
                const result = superviseChild(platform, env, child, options);
                running.add(result);
                return result.finally(() => release(result, mark));
            }
            const { error } = await child;
            const canRetry = running.size > 0 && SHORTAGE_CODES.includes(getErrorCode(error) ?? "");
            if (!canRetry)
                return describeNotStarted(describeStartError(error));
            await Promise.race(running);
        }
    };
}
export function describeNotStarted(cause) {
    return withEmptyOutput({ end: "not-started", exitCode: null, ending: `could not be started: ${cause}` });
}
/** Node throws some failures to start, and reports the others later as an event. */
function startChild(platform, launch, env, { cwd, keep, talk }) {
    const output = keep === "none" ? "ignore" : "pipe";
    try {
        const child = spawn(launch.file, launch.args, {
            cwd,
            env,
            stdio: [talk ? "pipe" : "ignore", output, output],
            // A session of its own gives it a process group to end, and no terminal to prompt on.
            detached: platform !== "windows",
            windowsHide: true,
            windowsVerbatimArguments: launch.verbatim,
        });
        if (child.pid !== undefined)
            return child;
        return new Promise((resolve) => child.once("error", (error) => resolve({ error })));
    }
    catch (error) {
        return { error };
    }
}
function describeStartError(error) {
    if (getErrorCode(error) !== "ENOENT")
        return getErrorMessage(error);
    // The file was found a moment ago, so ENOENT is about something that it needs.
    return "its interpreter, its loader or the working directory is missing (ENOENT)";
}
function withEmptyOutput(ending) {
    return { ...ending, stdout: "", stderr: "", output: "", truncated: false };
}

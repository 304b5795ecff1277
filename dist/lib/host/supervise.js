import { StringDecoder } from "node:string_decoder";
import { isTimeout } from "../errors.js";
import { formatDuration } from "../wording/units.js";
import { captureOutput } from "./capture.js";
import { killMarked, killTree, MARK_VARIABLE, terminateGroup } from "./kill.js";
/** How long the pipes may stay open after the child has gone, before and again after its descendants are killed. */
const DRAIN_MS = 100;
/** How long a child in a dialogue may take to leave once its input is closed, before it is sent SIGTERM. */
const HANG_UP_MS = 200;
/** How long it may then take to shut down, before it is killed. */
const SHUTDOWN_MS = 1000;
/** The same after an abort. It is short, since a probe must answer within half a second of its time limit. */
const ABORT_SHUTDOWN_MS = 250;
/** Collects a child's output and holds it to its time limits. Resolves once it and its descendants have gone. */
export function superviseChild(platform, env, child, { signal, timeoutMs, keep, talk, onOutput }) {
    const capture = captureOutput(keep === "end" ? "end" : "start");
    const timers = [];
    let ending;
    let isShuttingDown = false;
    let isFinished = false;
    return new Promise((resolve) => {
        function schedule(ms, action) {
            if (isFinished)
                return;
            // Timers run before I/O in a busy turn of the event loop. `setImmediate` lets events that have arrived be seen first.
            timers.push(setTimeout(() => setImmediate(() => isFinished || action()), ms));
        }
        function finish() {
            if (isFinished || !ending)
                return;
            isFinished = true;
            for (const timer of timers)
                clearTimeout(timer);
            signal?.removeEventListener("abort", onAbort);
            if (platform !== "windows")
                killTree(platform, env, child.pid);
            for (const stream of child.stdio)
                stream?.destroy();
            child.unref();
            resolve({ ...ending, ...capture.finish() });
        }
        function kill() {
            // Windows hands a dead process's id to another at once.
            if (platform !== "windows" || child.exitCode === null)
                killTree(platform, env, child.pid);
            if (platform === "linux")
                killMarked((mark) => mark === env[MARK_VARIABLE]);
            schedule(DRAIN_MS, finish);
        }
        /** A server may hold a lock or a container that only it can release. Windows has no signal to ask with. */
        function shutDown(graceMs) {
            if (platform !== "windows" && !isShuttingDown)
                terminateGroup(child.pid);
            isShuttingDown = true;
            schedule(platform === "windows" ? 0 : graceMs, kill);
        }
        function stop(reason) {
            ending ??= reason;
            if (talk)
                shutDown(ABORT_SHUTDOWN_MS);
            else
                kill();
        }
        function onAbort() {
            if (signal)
                stop(describeAbort(signal));
        }
        function hangUp() {
            child.stdin?.end();
            schedule(HANG_UP_MS, () => shutDown(SHUTDOWN_MS));
        }
        for (const stream of ["stdout", "stderr"]) {
            child[stream]?.on("data", (bytes) => {
                capture.add(stream, bytes);
                onOutput?.(stream, bytes);
            });
        }
        for (const source of [child, child.stdin, child.stdout, child.stderr])
            source?.on("error", () => { });
        child.on("exit", (exitCode, signalName) => {
            ending ??= describeExit(exitCode, signalName ?? undefined);
            // A shell dies of SIGTERM at once, while the server that it started is still shutting down.
            if (!isShuttingDown)
                schedule(DRAIN_MS, kill);
        });
        child.on("close", finish);
        signal?.addEventListener("abort", onAbort);
        if (signal?.aborted)
            onAbort();
        if (timeoutMs !== undefined) {
            const words = `timed out after ${formatDuration(timeoutMs)}`;
            schedule(timeoutMs, () => stop({ end: "timed-out", exitCode: null, ending: words }));
        }
        if (talk) {
            const decoder = new StringDecoder("utf8");
            const receive = talk({ send: (text) => child.stdin?.write(text), hangUp });
            child.stdout?.on("data", (bytes) => receive(decoder.write(bytes)));
        }
    });
}
function describeExit(exitCode, signalName) {
    if (exitCode === null)
        return { end: "killed", exitCode, signalName, ending: `was killed by ${signalName}` };
    return { end: "exited", exitCode, ending: `exited with code ${exitCode}` };
}
export function describeAbort({ reason }) {
    if (isTimeout(reason))
        return { end: "timed-out", exitCode: null, ending: reason.message };
    return { end: "cancelled", exitCode: null, ending: "was cancelled" };
}

import { type ChildProcess, spawn } from "node:child_process";
import { StringDecoder } from "node:string_decoder";
import { getErrorCode, getErrorMessage, isTimeout } from "../errors.js";
import { formatDuration } from "../wording/units.js";
import { captureOutput } from "./capture.js";
import { childEnv } from "./env.js";
import { hasSpareDescriptors } from "./files.js";
import { killMarked, killTree, MARK } from "./kill.js";
import type { Launch } from "./launch.js";
import type { Env, ExecOptions, ExecResult, Platform } from "./types.js";

/** How long the pipes may stay open after the child has gone, before and again after its descendants are ended. */
const DRAIN_MS = 100;
/** How long a child may take to leave once its input is closed. */
const HANG_UP_MS = 200;
const SHORTAGES = ["EMFILE", "ENFILE", "EAGAIN"];

type End = Pick<ExecResult, "end" | "exitCode" | "signalName" | "ending">;
type Run = (launch: Launch, options: ExecOptions & { cwd: string }) => Promise<ExecResult>;

/** Returns the function that runs children. One that cannot start for lack of descriptors waits for another to end. */
export function processRunner(platform: Platform, baseEnv: Env): Run {
  const running = new Set<Promise<ExecResult>>();
  const markPrefix = `${process.pid}-${Math.random().toString(36).slice(2)}-`;
  const ended = new Set<string>();
  let started = 0;

  function release(result: Promise<ExecResult>, mark: string): void {
    running.delete(result);
    ended.add(mark);
    // One search for daemons serves all the children that ran together.
    if (running.size > 0) return;
    if (platform === "linux") killMarked((found) => ended.has(found));
    ended.clear();
  }

  return async (launch, options) => {
    for (;;) {
      if (options.signal?.aborted) return withoutOutput(abortedBy(options.signal));
      if (running.size > 0 && platform !== "windows" && !hasSpareDescriptors()) {
        await Promise.race(running);
        continue;
      }
      const mark = markPrefix + started++;
      const env = childEnv(platform, baseEnv, options.env, { [MARK]: mark });
      const child = start(platform, launch, env, options);
      if ("pid" in child) {
        const result = watch(platform, env, child, options);
        running.add(result);
        return result.finally(() => release(result, mark));
      }
      const { error } = await child;
      if (running.size === 0 || !SHORTAGES.includes(getErrorCode(error) ?? "")) return notStarted(whyNot(error));
      await Promise.race(running);
    }
  };
}

export function notStarted(cause: string): ExecResult {
  return withoutOutput({ end: "not-started", exitCode: null, ending: `could not be started: ${cause}` });
}

/** The arguments of a child's `exit` event, as an end. */
function exited(exitCode: number | null, killer: string | null): End {
  return exitCode === null
    ? { end: "killed", exitCode, signalName: killer ?? undefined, ending: `was killed by ${killer}` }
    : { end: "exited", exitCode, ending: `exited with code ${exitCode}` };
}

function start(platform: Platform, launch: Launch, env: Env, { cwd, keep, talk }: ExecOptions) {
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
    if (child.pid !== undefined) return child as ChildProcess & { pid: number };
    return new Promise<{ error: unknown }>((resolve) => child.once("error", (error) => resolve({ error })));
  } catch (error) {
    return { error };
  }
}

function watch(platform: Platform, env: Env, child: ChildProcess & { pid: number }, options: ExecOptions) {
  const { signal, timeoutMs, keep, talk } = options;
  const capture = captureOutput(keep === "end" ? "end" : "start");
  const timers: NodeJS.Timeout[] = [];
  let end: End | undefined;
  let done = false;

  return new Promise<ExecResult>((resolve) => {
    // Timers run before I/O in a busy turn of the event loop; the detour lets what has already happened be seen first.
    const after = (ms: number, action: () => void) =>
      done || timers.push(setTimeout(() => setImmediate(() => done || action()), ms));
    const finish = () => {
      if (done || !end) return;
      done = true;
      for (const timer of timers) clearTimeout(timer);
      signal?.removeEventListener("abort", onAbort);
      if (platform !== "windows") killTree(platform, env, child.pid);
      for (const stream of child.stdio) stream?.destroy();
      child.unref();
      resolve({ ...end, ...capture.finish() });
    };
    const stop = (reason?: End) => {
      end ??= reason;
      // Windows hands a dead process's id to another at once.
      if (platform !== "windows" || child.exitCode === null) killTree(platform, env, child.pid);
      if (platform === "linux") killMarked((mark) => mark === env[MARK]);
      after(DRAIN_MS, finish);
    };
    const onAbort = () => signal && stop(abortedBy(signal));

    for (const stream of ["stdout", "stderr"] as const) {
      child[stream]?.on("data", (bytes: Buffer) => {
        capture.add(stream, bytes);
        options.onOutput?.(stream, bytes);
      });
    }
    for (const source of [child, child.stdin, child.stdout, child.stderr]) source?.on("error", () => {});
    child.on("exit", (exitCode, killer) => {
      end ??= exited(exitCode, killer);
      after(DRAIN_MS, stop);
    });
    child.on("close", finish);
    signal?.addEventListener("abort", onAbort);
    if (signal?.aborted) onAbort();
    if (timeoutMs !== undefined) {
      const ending = `timed out after ${formatDuration(timeoutMs)}`;
      after(timeoutMs, () => stop({ end: "timed-out", exitCode: null, ending }));
    }
    if (talk) {
      const decoder = new StringDecoder("utf8");
      const hangUp = () => {
        child.stdin?.end();
        after(HANG_UP_MS, stop);
      };
      const listener = talk({ send: (text) => child.stdin?.write(text), hangUp });
      child.stdout?.on("data", (bytes: Buffer) => listener(decoder.write(bytes)));
    }
  });
}

function abortedBy({ reason }: AbortSignal): End {
  return isTimeout(reason)
    ? { end: "timed-out", exitCode: null, ending: reason.message }
    : { end: "cancelled", exitCode: null, ending: "was cancelled" };
}

function whyNot(error: unknown): string {
  // The file was found a moment ago, so ENOENT is about something that it needs.
  return getErrorCode(error) === "ENOENT"
    ? "its interpreter, its loader or the working directory is missing (ENOENT)"
    : getErrorMessage(error);
}

const withoutOutput = (end: End): ExecResult => ({ ...end, stdout: "", stderr: "", output: "", truncated: false });

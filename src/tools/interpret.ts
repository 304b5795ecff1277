import type { ExecResult, Host } from "../host/types.js";
import { keepStart, shortenToLine, stripControlCodes } from "../wording/shorten.js";
import { showsCrash } from "./failure.js";
import type { KnownTool } from "./known/index.js";
import type { ToolReading, ToolSpec } from "./spec.js";
import { readVersion } from "./version.js";

/** What the end and the output of a version command say about the tool. */
export async function interpretVersionRun(
  host: Host,
  spec: ToolSpec,
  known: KnownTool | undefined,
  run: ExecResult,
  signal: AbortSignal,
): Promise<Omit<ToolReading, "path" | "run">> {
  if (run.end === "timed-out" || run.end === "cancelled") return { state: "timed-out" };
  if (cannotExecute(run)) return { state: "broken" };
  const read = () =>
    spec.pattern ? readByPattern(host, spec.pattern, run, signal) : readVersion(spec.name, run, known);
  // Numbers in a complaint are not the tool's version.
  const banner = run.exitCode === 0 || known?.exitCodes?.includes(run.exitCode ?? 0) ? await read() : undefined;
  if (run.exitCode !== 0 && !banner) {
    // Only where we were told how to ask is a failure the tool's fault.
    const expectsAnswer = (known && !known.versionless) || spec.args;
    return { state: expectsAnswer || showsCrash(run) ? "broken" : "no-version" };
  }
  const rawVersion = spec.presenceOnly
    ? keepStart(stripControlCodes(run.output).trim().split("\n", 1)[0]?.trim() ?? "", 300)
    : banner?.rawVersion;
  return { state: banner ? "ok" : "no-version", ...banner, rawVersion: rawVersion || undefined };
}

/** A shell exits 126 or 127, and Windows 9009, when there is nothing behind a shim. */
function cannotExecute({ exitCode }: ExecResult): boolean {
  return (
    exitCode === null ||
    [126, 127, 9009].includes(exitCode) ||
    SIGNAL_EXITS.includes(exitCode) ||
    exitCode >= 0xc0000000
  );
}

/** How a wrapper script passes on SIGILL, SIGABRT, SIGBUS, SIGFPE, SIGKILL and SIGSEGV. */
const SIGNAL_EXITS = [132, 134, 135, 136, 137, 139];

async function readByPattern(host: Host, pattern: RegExp, run: ExecResult, signal: AbortSignal) {
  const match = await host
    .match(pattern, stripControlCodes(`${run.stdout}\n${run.stderr}`), signal)
    .catch(() => undefined);
  const [whole = "", group] = match?.groups ?? [];
  const version = shortenToLine(group ?? whole, 100).replace(/^v(?=\d)/i, "");
  return /\d/.test(version) ? { version, rawVersion: shortenToLine(whole) } : undefined;
}

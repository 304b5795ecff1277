import { isTimeout } from "../../../errors.js";
import type { Host } from "../../../host/types.js";
import type { Toolbox } from "../../../tools/toolbox.js";
import { type CodeIntelTool, type Health, INSTALL_COMMANDS } from "../contract.js";
import { presenceSpec } from "./binaries.js";
import { type Diagnosis, diagnose } from "./diagnose.js";

const STATUS_LIMIT_MS = 3000;
const CACHE_MS = 60_000;

/** Outlives a run, for a program that calls the library again and again. */
const cache = new Map<string, { health: Health; at: number }>();

/** The cheapest question that each tool answers: neither walks the working tree or opens the vector store. */
export function statusCommand(tool: CodeIntelTool, folder: string): string[] {
  return tool === "codemap"
    ? ["-C", folder, "status", "--json", "--skip-stale"]
    : ["status", "--format", "json", "--lightweight"];
}

/** Whether `tool` can answer a query about the working directory now. */
export async function probeHealth(
  tool: CodeIntelTool,
  host: Host,
  toolbox: Toolbox,
  signal: AbortSignal,
): Promise<Health> {
  const path = host.which(tool)[0]?.path;
  if (path === undefined) {
    const recovery = `install ${tool}: ${INSTALL_COMMANDS[tool]}`;
    return { tool, state: "unavailable", detail: `${tool} not on PATH`, recovery };
  }
  if (signal.aborted) return { tool, ...interrupted(signal), path };

  const key = JSON.stringify([tool, host.cwd, path, host.stat(path)?.modifiedMs]);
  for (const [stored, { at }] of cache) if (Math.abs(host.now() - at) >= CACHE_MS) cache.delete(stored);
  const cached = cache.get(key);
  if (cached) return { ...cached.health };

  const { rawVersion: version } = await toolbox.inspect(presenceSpec(tool, tool), signal);
  const run = await host.exec([path, ...statusCommand(tool, host.cwd)], { signal, timeoutMs: STATUS_LIMIT_MS });
  // One caller's cancellation says nothing about the tool, so the next must not be given it.
  if (signal.aborted) return { tool, ...interrupted(signal), version, path };
  const health = { tool, ...diagnose(tool, run), version, path };
  cache.set(key, { health: { ...health }, at: host.now() });
  return health;
}

function interrupted({ reason }: AbortSignal): Diagnosis {
  const late = isTimeout(reason);
  return {
    state: "unavailable",
    detail: `the caller cancelled the probe${late ? " at its deadline" : ""}`,
    recovery: late ? "run it again with a later deadline" : "run it again",
  };
}

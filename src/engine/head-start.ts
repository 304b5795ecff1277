import type { Settings } from "../config/settings.js";
import { startTimeout } from "../host/time-limit.js";
import type { Host } from "../host/types.js";
import { findKnownTool } from "../tools/known/index.js";
import type { ToolSpec } from "../tools/spec.js";
import type { Toolbox } from "../tools/toolbox.js";

/** Enough to keep the cores busy while the plan is made. */
const MOST = 4;

/** Starts the slowest declared tools before there is a plan. Their checks then find the answers in the toolbox. */
export function startSlowTools(
  { tools, only, skip, timeoutMs }: Settings,
  toolbox: Toolbox,
  host: Host,
  run: AbortSignal,
): Promise<unknown>[] {
  // Only the plan can tell whether a tool is left out.
  if (only.length > 0 || skip.length > 0) return [];
  const slowness = ({ name }: ToolSpec) => findKnownTool(name)?.slow ?? 0;
  return tools
    .filter((spec) => slowness(spec) > 0 && !spec.platforms && !spec.timeoutMs)
    .sort((a, b) => slowness(b) - slowness(a))
    .slice(0, MOST)
    .map((spec) => {
      const { signal, clear } = startTimeout(host, run, timeoutMs);
      return Promise.resolve(toolbox.ask(spec, signal)).finally(clear);
    });
}

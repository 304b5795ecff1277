import { findKnownTool } from "./known/index.js";
/** On a fresh runner, the first call of `az` or `gcloud` can take a minute. */
const SLOW_TOOL_TIMEOUT_MS = 90_000;
/** Gives the slowest tools a longer limit of their own. For a run in which nobody chose a `timeout`. */
export function allowSlowStart(spec) {
    if (spec.timeoutMs || findKnownTool(spec.name)?.slow !== 2)
        return spec;
    return { ...spec, timeoutMs: SLOW_TOOL_TIMEOUT_MS };
}

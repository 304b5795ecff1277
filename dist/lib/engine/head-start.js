import { startTimeout } from "../host/time-limit.js";
import { findUnstoppableLauncher } from "../tools/first-use/launcher-kind.js";
import { findKnownTool } from "../tools/known/index.js";
/** Enough to keep the cores busy while the plan is made. */
const MAX_EARLY_TOOLS = 4;
/** Starts the slowest declared tools before there is a plan. Their checks then find the answers in the toolbox. */
export function startSlowTools({ settings, session, signal, track }, toolbox) {
    // Only the plan can tell whether a tool is left out.
    if (settings.only.length > 0 || settings.skip.length > 0)
        return;
    const slowest = settings.tools
        .filter((spec) => getSlowness(spec) > 0 && !spec.platforms && !spec.jobs && !mayDownload(spec, toolbox))
        .sort((a, b) => getSlowness(b) - getSlowness(a))
        .slice(0, MAX_EARLY_TOOLS);
    for (const spec of slowest) {
        // A tool with a time limit of its own is held to that by the toolbox, and needs none here.
        const timeout = startTimeout(session.host, signal, spec.timeoutMs ? Number.POSITIVE_INFINITY : settings.timeoutMs);
        track(Promise.resolve(toolbox.ask(spec, timeout.signal)).finally(timeout.clear));
    }
}
function mayDownload(spec, toolbox) {
    const [firstOnPath] = toolbox.locate(spec).copies;
    return firstOnPath !== undefined && findUnstoppableLauncher(firstOnPath) !== undefined;
}
function getSlowness({ name }) {
    return findKnownTool(name)?.slow ?? 0;
}

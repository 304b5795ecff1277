import { loadSettings } from "../config/settings.js";
import { startSlowTools } from "../engine/head-start.js";
import { runWithDeadline } from "../engine/run.js";
import { createToolbox } from "../tools/toolbox.js";
/** Checks this machine, and takes in any other reports beside that. */
export async function runCheck(options, session, features = {}) {
    const settings = await loadSettings(options, { ...session, ...features });
    return runWithDeadline({ options, settings, session, features }, async (run) => {
        const toolbox = createToolbox(session.host);
        // A run lasts as long as its slowest tool, so those are started before the rest of the code is loaded.
        startSlowTools(run, toolbox);
        const { checkMachine } = await import("../engine/check-machine.js");
        return checkMachine(run, toolbox);
    });
}

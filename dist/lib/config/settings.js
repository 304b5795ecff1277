import { listDefaultPacks } from "../options/packs.js";
import { readDefault } from "../options/parse.js";
import { OPTION_ROWS } from "../options/table.js";
import { allowSlowStart } from "../tools/time-limit.js";
import { combineTools } from "./combine-tools.js";
import { findConfig } from "./find.js";
const NO_FILE = { tools: [], checks: [], causes: [], packOptions: {}, configBase: "." };
/** Finds and reads the config file, and lays the options over it. */
export async function loadSettings(options, context) {
    const found = await findConfig(options, context.host, context.root);
    if (found)
        context.onConfigRead?.(found);
    return parseSettings(options, found, context);
}
/** Lays the options over a config that has been read already, or over none. */
export async function parseSettings(options, found, context) {
    const { host, root, callerChecks = [], savesReport } = context;
    let file = { ...NO_FILE, configBase: host.cwd };
    if (found) {
        // The YAML parser and zod take longer to load than a run without a config takes in all.
        const { loadConfig } = await import("./load.js");
        file = loadConfig(found, { root, packs: options.packs, callerIds: callerChecks.map(({ id }) => id) });
    }
    return resolveSettings(options, { ...file, checks: [...file.checks, ...callerChecks] }, savesReport);
}
export function resolveSettings(options, file = NO_FILE, savesReport = false) {
    const values = resolveConfigurableValues(options, file);
    const hasBaseline = options.baseline !== undefined;
    const packs = values.packs ??
        listDefaultPacks({
            keepsReport: savesReport || hasBaseline || options.output !== undefined,
            failsOnWarnings: values.failOn === "warn",
        });
    const packsElsewhere = file.packs ?? listDefaultPacks({ keepsReport: true, failsOnWarnings: false });
    const tools = combineTools([...options.require, ...options.optional], file.tools);
    const isTimeoutChosen = (options.timeoutMs ?? file.timeoutMs) !== undefined;
    return {
        ...file,
        ...values,
        tools: isTimeoutChosen ? tools : tools.map(allowSlowStart),
        packs,
        arePacksNamed: values.packs !== undefined,
        packsOff: packsElsewhere.filter((name) => !packs.includes(name)),
        only: options.only ?? [],
        skip: values.skip ?? [],
        promote: values.promote ?? [],
        hasBaseline,
    };
}
function resolveConfigurableValues(options, file) {
    const entries = OPTION_ROWS.filter((row) => row.config).map((row) => {
        const key = row.key;
        return [key, options[key] ?? file[key] ?? readDefault(row)];
    });
    return Object.fromEntries(entries);
}

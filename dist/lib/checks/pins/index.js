import { createIdAllocator, makeId } from "../../report/ids.js";
import { listKnownTools } from "../../tools/known/index.js";
import { shortenToLine } from "../../wording/shorten.js";
import { planToolPin } from "./check.js";
import { findPinnedTool } from "./families.js";
import { PIN_FILES } from "./files/index.js";
import { findPins } from "./find.js";
import { createFaultOutcome, createUncheckedOutcome, describePins } from "./outcomes.js";
/** Is this the toolchain that the repository asks for? */
export const pinsPack = {
    async plan(context) {
        const planned = await planPins(context);
        const allocateId = createIdAllocator();
        const checks = planned.map(({ name, check }) => {
            return { id: allocateId(makeId("pin", name)), severity: "advisory", decidedBy: "pins", ...check };
        });
        return {
            checks,
            watched: planned.flatMap(({ watched = [] }) => watched),
            get otherIds() {
                return listPossibleIds(context.declared);
            },
        };
    },
};
/** Whether this pack checks the pins of `tool`. Where any tool is declared, it checks only those of declared tools. */
export function checksPinsOf(declared, tool) {
    return declared.length === 0 || declared.some(({ name }) => (findPinnedTool(name) ?? name) === tool);
}
/** Whether this pack reports a file that cannot be read: it might pin a tool that would then be held to it. */
export function reportsUnreadableFile(declared, { mightPin }) {
    if (declared.length === 0)
        return true;
    return declared.some(({ name, range }) => {
        const tool = findPinnedTool(name);
        return tool !== undefined && !range && (mightPin?.includes(tool) ?? true);
    });
}
/** Known tools come first, so that nothing else can take their ids. */
async function planPins(context) {
    const { host, root, declared } = context;
    const { tools, unreadable, unknown } = await findPins(host, host.cwd, root);
    const planned = [];
    for (const [tool, entries] of tools) {
        if (checksPinsOf(declared, tool))
            planned.push(planToolPin(context, await context.readJobSteps(), tool, entries));
    }
    for (const file of unreadable) {
        if (reportsUnreadableFile(declared, file))
            planned.push(planUnreadableFile(file));
    }
    for (const [name, pin] of unknown) {
        if (checksPinsOf(declared, name))
            planned.push(planUnknownTool(pin));
    }
    return planned;
}
function planUnreadableFile(fault) {
    const why = `${fault.file} may pin a tool`;
    return {
        name: fault.source.path,
        check: { title: fault.file, scope: "repository", why, probe: () => createFaultOutcome(fault) },
    };
}
function planUnknownTool(pin) {
    const name = shortenToLine(pin.name, 60);
    const detail = `${name} is not a known tool, so a pin file cannot have it run`;
    const probe = () => createUncheckedOutcome(name, "not a known tool", detail);
    return {
        name,
        check: { title: `${name} version`, why: `pinned in ${pin.file}`, wanted: describePins([pin]), probe },
    };
}
/** The ids that this configuration could give on another commit. */
function listPossibleIds(declared) {
    const tools = declared.length > 0 ? declared : listKnownTools();
    const toolNames = tools.map(({ name }) => findPinnedTool(name) ?? name);
    const fileNames = PIN_FILES.filter((file) => file.tools?.length !== 1).map(({ path }) => path);
    return [...new Set(toolNames.concat(fileNames).map((name) => makeId("pin", name)))];
}

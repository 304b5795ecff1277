import { getToolKey } from "../tools/list.js";
/** The tools that the user declared, and all the tools that get a `tool-NAME` check: those, and the packs' own. */
export function planTools(settings, packs) {
    const packTools = packs.flatMap(({ name, pack }) => (pack.tools ?? []).map((tool) => ({ origin: "pack", why: `in the ${name} pack`, ...tool })));
    const applyStrict = (spec) => (settings.strict ? { ...spec, required: true } : spec);
    const declared = settings.tools.map((spec) => ({
        ...applyStrict(mergeWithPackTool(spec, packTools)),
        isAlwaysRun: spec.origin === "option" && spec.required,
    }));
    // A pack's tools keep the pack's order, whether or not the user also named them.
    const outsidePacks = declared.filter(({ name }) => !packTools.some((tool) => tool.name === name));
    const inPacks = packTools.flatMap((tool) => {
        const named = declared.filter(({ name }) => name === tool.name);
        return named.length > 0 ? named : [applyStrict(tool)];
    });
    return { declared, all: [...outsidePacks, ...inPacks] };
}
/** The tools whose other copies on PATH are looked at. Each stands once, with its own range or else its pin. */
export function listWatchedTools(declared, pinned) {
    const watched = new Map();
    const withRanges = declared.map((spec) => ({ spec, wanted: spec.range?.any ? undefined : spec.range }));
    for (const { spec, wanted } of [...withRanges, ...pinned]) {
        // A pack scans PATH for such tools itself.
        if (spec.presenceOnly)
            continue;
        const key = getToolKey(spec.name);
        const earlier = watched.get(key);
        watched.set(key, { spec: earlier?.spec ?? spec, wanted: earlier?.wanted ?? wanted });
    }
    return [...watched.values()];
}
/** A declared tool that a pack also has takes the pack's name and rules, unless its range asks for more than presence. */
function mergeWithPackTool(spec, packTools) {
    const tool = packTools.find(({ name, aliases = [] }) => [name, ...aliases].includes(spec.name.toLowerCase()));
    if (!tool)
        return spec;
    const renamed = { ...spec, name: tool.name, command: spec.command ?? tool.command };
    if (spec.range)
        return renamed;
    return { ...renamed, args: spec.args ?? tool.args, presenceOnly: tool.presenceOnly, timeoutMs: tool.timeoutMs };
}

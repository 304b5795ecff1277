import { listKnownTools } from "../../tools/known/index.js";
/** Programs that share another's version, and names of asdf plugins that the table of known tools lacks. */
const PINNED_AS = new Map(Object.entries({ python3: "python", cargo: "rustc", javac: "java", "dotnet-core": "dotnet" }));
let knownNamesByAlias;
/**
 * The known tool whose pins hold for `name`. The result is always the name of a row of the table and never the text
 * that was passed in, so a pin file cannot choose what is run. `findKnownTool` will not do: it also answers to names
 * such as `python3.12`, which carry a version of their own.
 */
export function findPinnedTool(name) {
    knownNamesByAlias ??= indexKnownNames();
    const alias = name.toLowerCase();
    const knownName = knownNamesByAlias.get(alias);
    return PINNED_AS.get(knownName ?? alias) ?? knownName;
}
function indexKnownNames() {
    const index = new Map();
    for (const { name, aliases = [] } of listKnownTools()) {
        for (const alias of [name, ...aliases])
            index.set(alias.toLowerCase(), name);
    }
    return index;
}

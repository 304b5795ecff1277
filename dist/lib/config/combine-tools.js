import { getToolKey } from "../tools/list.js";
/** The tools of the options, and then those of the config file that no option names. */
export function combineTools(fromOptions, fromFile) {
    const combined = new Map();
    const replaced = new Set();
    for (const given of fromOptions) {
        const declared = findSameTool(given.name, fromFile);
        if (declared)
            replaced.add(declared);
        const spec = declared ? applyOption(declared, given) : given;
        // Two spellings of one tool, such as `node` and `nodejs`, may be two programs. Each is checked.
        const key = given.name;
        const earlier = combined.get(key);
        if (!earlier) {
            combined.set(key, spec);
        }
        else if (given.range && !earlier.range && given.required === earlier.required) {
            combined.set(key, spec);
        }
        else if (given.range && given.range.text !== earlier.range?.text) {
            // A second range is a second requirement, such as a required floor and a preferred one.
            combined.set(`${key}@${given.range.text}`, spec);
        }
    }
    return [...combined.values(), ...fromFile.filter((spec) => !replaced.has(spec))];
}
function findSameTool(name, specs) {
    return specs.find((spec) => spec.name === name) ?? specs.find((spec) => getToolKey(spec.name) === getToolKey(name));
}
/** The file still says how to ask the tool. What `require` names is required on every platform and in every job. */
function applyOption(declared, given) {
    const spec = { ...declared, ...given, range: given.range ?? declared.range };
    return given.required ? { ...spec, platforms: undefined, jobs: undefined } : spec;
}

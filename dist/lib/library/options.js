import { DoctorError } from "../errors.js";
import { OPTION_ROWS, } from "../options/table.js";
import { suggestNearest } from "../wording/suggest.js";
const LIBRARY_ONLY_KEYS = ["checks", "cwd", "env", "signal"];
/** A misspelt `require` would otherwise demand nothing, and pass. */
export function rejectUnknownKeys(options) {
    const sharedKeys = OPTION_ROWS.filter((row) => row.library).map(({ name }) => toCamelCase(name));
    const knownKeys = [...sharedKeys, ...LIBRARY_ONLY_KEYS];
    const unknownKey = Object.keys(options).find((key) => !knownKeys.includes(key));
    if (unknownKey === undefined)
        return;
    throw new DoctorError("E_USAGE", `"${unknownKey}" is not an option.${suggestNearest(unknownKey, knownKeys)}`);
}
/** Gives a caller's options as text, in which form the inputs and flags also arrive. */
export function toOptionSource(options) {
    return {
        nameOf: toCamelCase,
        get(option) {
            const value = Reflect.get(options, toCamelCase(option));
            if (value === undefined)
                return undefined;
            if (!Array.isArray(value))
                return String(value);
            // Blank text would mean the default packs.
            return value.length === 0 && option === "packs" ? "none" : value.join("\n");
        },
    };
}
function toCamelCase(name) {
    return name.replace(/-(\w)/g, (_, letter) => letter.toUpperCase());
}

// The config's top-level keys that are also options, such as `skip` and `timeout`. They follow from the table of options.
import * as z from "zod";
import { createParsedField, textField } from "../checks/declared/fields.js";
import { OPTION_ROWS } from "../options/table.js";
import { parseSwitch } from "../options/value-types.js";
import { DURATION_HINT, parseDuration } from "../wording/units.js";
export const durationField = createParsedField(parseDuration, DURATION_HINT);
export const switchField = z.preprocess((value) => (typeof value === "string" ? (parseSwitch(value) ?? value) : value), z.boolean());
export function createChoiceField(choices) {
    return z.preprocess((value) => (typeof value === "string" ? value.toLowerCase() : value), z.enum(choices));
}
/** As in an input, a list of words may be written on one line with commas. */
export function createWordListField(item) {
    const split = (value) => (typeof value === "string" ? value.split(/[\s,]+/).filter(Boolean) : value);
    return z.preprocess(split, z.array(item)).meta({ singleItem: true });
}
const FIELD_BY_KIND = {
    switch: () => switchField,
    text: () => textField,
    duration: () => durationField,
    choice: ({ choices = [] }) => createChoiceField(choices),
    list: ({ choices }) => createWordListField(choices ? createChoiceField(choices) : textField),
    ids: () => createWordListField(textField),
};
const CONFIG_ROWS = OPTION_ROWS.filter((row) => row.config);
export function buildOptionShape() {
    return Object.fromEntries(CONFIG_ROWS.map(({ name, type, description }) => [
        name,
        FIELD_BY_KIND[type.kind](type).optional().describe(description),
    ]));
}
/** The options in a config whose keys the schema has accepted. */
export function readOptionKeys(accepted, mistakes) {
    const givenRows = CONFIG_ROWS.filter(({ name }) => accepted[name] !== undefined);
    return Object.fromEntries(givenRows.map((row) => [row.key, toOptionValue(row, accepted[row.name], mistakes)]));
}
function toOptionValue({ name, type }, value, mistakes) {
    if (type.kind === "ids" && Array.isArray(value)) {
        return value.map((pattern, i) => ({ pattern, where: `${mistakes.where([name, i])}: ${name}`, origin: "config" }));
    }
    if (type.kind !== "list" && type.kind !== "text")
        return value;
    // The schema has checked only that these are text. Their own types read them, as they do an input.
    const reject = (problem) => mistakes.throwWith([name], `${name}: ${problem}`);
    return type.read([value].flat().join("\n"), { name, reject }) ?? (type.kind === "list" ? [] : undefined);
}

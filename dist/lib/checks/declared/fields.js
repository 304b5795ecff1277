// The config's loader hands over every number and boolean as the text that was typed, so that 3.10 stays 3.10.
import * as z from "zod";
import { getErrorMessage } from "../../errors.js";
import { shortenToLine } from "../../wording/shorten.js";
/** Editors see the file's own types, so the JSON Schema allows a number wherever text is read. */
export const textField = z
    .string()
    .min(1)
    .meta({ type: ["string", "number"] });
/** Text that `parse` accepts. Anything else is a mistake that says what is `allowed`. */
export function createParsedField(parse, allowed) {
    return textField.transform((written, context) => {
        const value = parse(written);
        if (value !== undefined)
            return value;
        context.addIssue({ code: "custom", message: `"${shortenToLine(written, 80)}" is not ${allowed}` });
        return z.NEVER;
    });
}
/** A regular expression. Run it only through `host.match`, since it may never finish. */
export function createPatternField(flags = "") {
    return textField.transform((source, context) => {
        try {
            // JavaScript has no leading `(?i)`, which is how most other tools spell it.
            return source.startsWith("(?i)") ? new RegExp(source.slice(4), `${flags}i`) : new RegExp(source, flags);
        }
        catch (error) {
            context.addIssue({ code: "custom", message: `bad pattern: ${shortenToLine(getErrorMessage(error), 200)}` });
            return z.NEVER;
        }
    });
}
/** A list, which may be written as its one item. */
export function createListField(item) {
    return z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item)).meta({ singleItem: true });
}
/** Text for the shell, or a program and its arguments. */
export const commandField = z.union([textField, z.array(z.string().meta({ type: ["string", "number"] })).min(1)]);

import * as z from "zod";
import { getErrorMessage } from "../../../errors.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { createParsedField, createPatternField, textField } from "../fields.js";
import { toLinePattern } from "./line-pattern.js";
const createWholeNumberField = (minimum) => createParsedField((written) => (/^\d{1,9}$/.test(written) && Number(written) >= minimum ? Number(written) : undefined), `a whole number from ${minimum} up`);
const ruleMembers = {
    text: textField.optional().describe("Literal text."),
    regex: createPatternField().optional().describe("A regular expression, tried on each line as grep does."),
    head: createWholeNumberField(1).optional().describe("Search only this many lines from the top of the file."),
};
const count = createWholeNumberField(0)
    .optional()
    .describe("Exactly this many lines must match. The default is at least one.");
export const forbiddenRule = z.union([textField, z.strictObject(ruleMembers)]).transform(toRule);
export const requiredRule = z.union([textField, z.strictObject({ ...ruleMembers, count })]).transform(toRule);
/** The first `maxHits` lines on which a match starts, each with what matched. */
export async function findLines(host, fileText, rule, maxHits, signal) {
    const content = rule.head === undefined ? fileText : fileText.slice(0, findEndOfLine(fileText, rule.head));
    const hits = [];
    let line = 1;
    for (let from = 0; from < content.length && hits.length < maxHits; line++) {
        signal.throwIfAborted();
        const found = await findFirstMatch(host, content.slice(from), rule.sought, signal);
        if (!found)
            break;
        const index = from + found.index;
        for (from = findNextLine(content, from); from <= index; from = findNextLine(content, from))
            line++;
        // The empty string after the last line break is no line.
        if (index < content.length || !content.endsWith("\n"))
            hits.push({ line, matched: found.groups[0] ?? "" });
    }
    return hits;
}
function toRule(written, context) {
    const { text: literal, regex, ...limits } = typeof written === "string" ? { text: written } : written;
    let message = "expected either text or regex";
    try {
        if (literal && !regex)
            return { sought: literal, label: `"${shortenToLine(literal, 120)}"`, ...limits };
        if (regex && !literal)
            return { sought: toLinePattern(regex), label: shortenToLine(String(regex), 120), ...limits };
    }
    catch (error) {
        message = `bad pattern: ${shortenToLine(getErrorMessage(error), 200)}`;
    }
    context.addIssue({ code: "custom", message });
    return z.NEVER;
}
function findFirstMatch(host, content, sought, signal) {
    if (typeof sought !== "string")
        return host.match(sought, content, signal);
    const index = content.indexOf(sought);
    return index < 0 ? undefined : { index, groups: [sought] };
}
/** Where the line after the one at `index` starts. */
const findNextLine = (content, index) => content.indexOf("\n", index) + 1 || Number.POSITIVE_INFINITY;
function findEndOfLine(content, line) {
    let end = 0;
    for (let passed = 0; passed < line && end < content.length; passed++)
        end = findNextLine(content, end);
    return end;
}

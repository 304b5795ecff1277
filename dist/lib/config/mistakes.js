import * as z from "zod";
import { DoctorError } from "../errors.js";
import { isObject } from "../parsing/json.js";
import { formatNumber } from "../wording/phrases.js";
import { shortenToLine } from "../wording/shorten.js";
import { suggestNearest } from "../wording/suggest.js";
const MAX_SHOWN = 100;
const TYPE_WORDS = {
    string: "text",
    array: "a list",
    object: "a map of keys to values",
    record: 'a map of names to ranges, such as { node: ">=20", git: }',
    boolean: "true or false",
};
/** Gathers every mistake in one config, so that all are listed at once. */
export function createMistakeList(name, document) {
    const found = document.mistakes.map(({ line, message }) => ({ line, message: () => message }));
    const add = (path, message) => found.push({ line: document.lineOf(path), message });
    function addIssue(issue, root, rootPath, above) {
        const inner = [...above, ...issue.path];
        const path = [...rootPath, ...inner];
        if (issue.code === "unrecognized_keys") {
            for (const key of issue.keys)
                add([...path, key], () => describeUnknownKey(key, listKeysAt(root, inner)));
            return;
        }
        // Of several allowed forms, the one whose type was used has the useful complaints.
        const issuesOfUsedForm = issue.code === "invalid_union" ? issue.errors.find((issues) => !issues.some(isWrongType)) : undefined;
        const key = String(path.findLast((step) => typeof step === "string") ?? "the config");
        if (issuesOfUsedForm)
            for (const nested of issuesOfUsedForm)
                addIssue(nested, root, rootPath, inner);
        else
            add(path, () => `${shortenToLine(key, 60)}: ${describeIssue(issue)}`);
    }
    function createError() {
        const shown = found.sort((a, b) => a.line - b.line).slice(0, MAX_SHOWN);
        const lines = shown.map(({ line, message }) => `${name}:${line}: ${message()}`);
        if (found.length > MAX_SHOWN)
            lines.push(`${name}: and ${formatNumber(found.length - MAX_SHOWN)} more mistakes`);
        return new DoctorError("E_CONFIG", lines.join("\n"));
    }
    return {
        add,
        parse(schema, value, path) {
            const result = schema.safeParse(value, { reportInput: true });
            for (const issue of result.error?.issues ?? [])
                addIssue(issue, schema, path, []);
            return result.data;
        },
        where: (path) => `${name}:${document.lineOf(path)}`,
        throwIfAny() {
            if (found.length > 0)
                throw createError();
        },
        throwWith(path, message) {
            add(path, () => message);
            throw createError();
        },
    };
}
export function describeUnknownKey(key, valid) {
    return `unknown key "${shortenToLine(key, 60)}".${suggestNearest(key, valid)}`;
}
const isWrongType = (issue) => issue.code === "invalid_type" && issue.path.length === 0;
function describeIssue(issue) {
    if (issue.code === "invalid_value")
        return `${describeValue(issue.input)} is not one of ${issue.values.join(", ")}`;
    if (issue.code === "too_small" && issue.minimum === 1 && issue.origin !== "number")
        return "it is empty";
    if (issue.input === undefined)
        return "it is missing";
    const wrongTypes = issue.code === "invalid_union" ? issue.errors.flat() : [issue];
    const expected = wrongTypes.flatMap((wrong) => wrong.code === "invalid_type" ? [TYPE_WORDS[wrong.expected] ?? wrong.expected] : []);
    return expected.length > 0 ? `expected ${expected.join(" or ")}, found ${describeValue(issue.input)}` : issue.message;
}
function describeValue(value) {
    if (typeof value === "string")
        return `"${shortenToLine(value, 60)}"`;
    if (Array.isArray(value))
        return "a list";
    return isObject(value) ? "a map" : "nothing";
}
/** The keys that the object at `path` may have. */
function listKeysAt(schema, path) {
    const [key, ...rest] = path;
    if (schema instanceof z.ZodOptional)
        return listKeysAt(schema.unwrap(), path);
    if (schema instanceof z.ZodPipe)
        return [...listKeysAt(schema.in, path), ...listKeysAt(schema.out, path)];
    if (schema instanceof z.ZodUnion)
        return schema.options.flatMap((option) => listKeysAt(option, path));
    if (schema instanceof z.ZodArray)
        return listKeysAt(schema.element, rest);
    if (!(schema instanceof z.ZodObject))
        return [];
    return key === undefined ? Object.keys(schema.shape) : listKeysAt(schema.shape[String(key)], rest);
}

import { isObject, tryParseJson } from "./json.js";
import { getLineAt, TextError } from "./text-error.js";
/** A file that holds one JSON object. Rejects with a `TextError`. */
export async function parseJsonDocument(text, { allowComments = false } = {}) {
    let content = tryParseJson(text);
    if (content === undefined)
        content = await parseWithPositions(text, allowComments);
    if (!isObject(content))
        throw new TextError("it is not a JSON object", 1);
    return {
        content,
        lineOf(...path) {
            return () => findMemberLine(text, path);
        },
    };
}
async function parseWithPositions(text, allowComments) {
    const { parse, printParseErrorCode } = await import("jsonc-parser");
    const errors = [];
    let content;
    try {
        content = parse(text, errors, { disallowComments: !allowComments, allowTrailingComma: allowComments });
    }
    catch {
        // The parser recurses, so deep nesting exhausts the stack.
        throw new TextError("it is not valid JSON, or is nested too deeply");
    }
    const [firstError] = errors;
    if (!firstError)
        return content;
    const reason = printParseErrorCode(firstError.error).replace(/(?<=.)[A-Z]/g, " $&");
    throw new TextError(`it is not valid JSON: ${reason.toLowerCase()}`, getLineAt(text, firstError.offset));
}
async function findMemberLine(text, path) {
    const { findNodeAtLocation, parseTree } = await import("jsonc-parser");
    try {
        const tree = parseTree(text);
        const node = tree && findNodeAtLocation(tree, path);
        return node && getLineAt(text, node.offset);
    }
    catch {
        // Nesting that JSON.parse took may be too deep for this parser.
        return undefined;
    }
}

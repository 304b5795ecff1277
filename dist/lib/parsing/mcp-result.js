import { isDeepStrictEqual } from "node:util";
import { isObject, tryParseJson } from "./json.js";
import { createJsonScanner } from "./json-scanner.js";
/**
 * The JSON objects that an MCP response, tool result or resource carries. Any other document is returned as it is.
 * A JSON-RPC error or `isError` comes back as a failure envelope. Throws a DoctorError if text is past a limit.
 */
export function unwrapMcp(document) {
    if ("jsonrpc" in document && document.error != null)
        return [{ ok: false, error: document.error }];
    const result = isObject(document.result) && isResult(document.result) ? document.result : document;
    if (!isResult(result))
        return [document];
    const texts = listResultTexts(result);
    const structured = result.structuredContent;
    // A result carries its answer twice. A copy that says something else is kept as well.
    const copies = parseTexts(texts).filter((copy) => !isDeepStrictEqual(copy, structured));
    const documents = [structured, ...copies].filter(isObject);
    if (!result.isError)
        return documents;
    const ownEnvelope = documents.find(({ ok, error }) => ok === false && error);
    return [ownEnvelope ?? { ok: false, error: { message: texts.join(" ") } }];
}
/** The text parts of a tool's result or of a resource. */
export function listResultTexts(result) {
    const parts = [result.content, result.contents].flat();
    return parts.flatMap((part) => (isObject(part) && typeof part.text === "string" ? [part.text] : []));
}
function isResult(value) {
    if ("checks" in value || "ok" in value || "db_tables" in value)
        return false;
    return "structuredContent" in value || "isError" in value || [value.content, value.contents].some(Array.isArray);
}
/** Scanned as one text, so that the limits hold for all of them together. */
function parseTexts(texts) {
    const scan = createJsonScanner(texts.join("\0"));
    let start = 0;
    return texts.map((text) => {
        const { complete } = scan(start);
        start += text.length + 1;
        return complete ? tryParseJson(text) : undefined;
    });
}

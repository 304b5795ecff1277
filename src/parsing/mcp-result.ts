import { isDeepStrictEqual } from "node:util";
import { isObject, type JsonObject, tryParseJson } from "./json.js";
import { jsonScanner } from "./json-scanner.js";

/**
 * What an MCP response, tool result or resource carries; any other document as it is.
 * A JSON-RPC error or `isError` comes back as a failure envelope. Throws a DoctorError if text is past a limit.
 */
export function unwrapMcp(document: JsonObject): JsonObject[] {
  if ("jsonrpc" in document && document.error != null) return [{ ok: false, error: document.error }];
  const result = isObject(document.result) && isResult(document.result) ? document.result : document;
  if (!isResult(result)) return [document];

  const parts = [result.content, result.contents].flat();
  const texts = parts.flatMap((part) => (isObject(part) && typeof part.text === "string" ? [part.text] : []));
  const { structuredContent: structured } = result;
  // A result carries its answer twice. A copy that says something else is judged as well.
  const copies = parseAll(texts).filter((copy) => !isDeepStrictEqual(copy, structured));
  const carried = [structured, ...copies].filter(isObject);
  if (!result.isError) return carried;
  return [carried.find(({ ok, error }) => ok === false && error) ?? { ok: false, error: { message: texts.join(" ") } }];
}

function isResult(value: JsonObject): boolean {
  if ("checks" in value || "ok" in value || "db_tables" in value) return false;
  return "structuredContent" in value || "isError" in value || [value.content, value.contents].some(Array.isArray);
}

/** Scanned as one text, so that the limits hold for all of them together. */
function parseAll(texts: readonly string[]): unknown[] {
  const scan = jsonScanner(texts.join("\0"));
  let start = 0;
  return texts.map((text) => {
    const { complete } = scan(start);
    start += text.length + 1;
    return complete ? tryParseJson(text) : undefined;
  });
}

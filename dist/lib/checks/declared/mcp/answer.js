import { getErrorMessage } from "../../../errors.js";
import { describeError } from "../../../parsing/error-member.js";
import { isObject, tryParseJson } from "../../../parsing/json.js";
import { listResultTexts, unwrapMcp } from "../../../parsing/mcp-result.js";
import { listFindings } from "../../../report/status.js";
import { readJsonVerdict, readTextVerdict } from "../health.js";
/** What the result of calling `tool` says about the server. Where its parts disagree, the worst counts. */
export function evaluateToolResult(tool, result, readers) {
    const fail = (problem) => ({ status: "error", detail: `${tool} ${problem}` });
    if (result.resultType === "input_required")
        return fail("asks for input, which a check cannot give");
    let documents;
    try {
        documents = unwrapMcp(result);
    }
    catch (error) {
        return fail(`gave an answer that cannot be read: ${getErrorMessage(error)}`);
    }
    const outcomes = documents.flatMap((document) => evaluateDocument(tool, document, readers) ?? []);
    // The JSON objects among the texts are in `documents` already.
    const plainTexts = listResultTexts(result).filter((text) => !isObject(tryParseJson(text)));
    for (const verdict of plainTexts.map(readTextVerdict)) {
        if (verdict?.isDown)
            outcomes.push(fail(`says ${verdict.quote}`));
    }
    const worst = listFindings(outcomes)[0] ?? outcomes[0];
    if (worst)
        return worst;
    if (!Array.isArray(result.content) && result.structuredContent === undefined)
        return fail("answered with no content");
    return { status: "ok", detail: `${tool} answered without an error` };
}
/** Undefined if the document has no contract of its own, and does not say that anything is wrong. */
function evaluateDocument(tool, document, readers) {
    if (document.ok === false && "error" in document) {
        const { detail, evidence } = describeError(document.error);
        return { status: "error", detail: `${tool}: the call failed: ${detail}`, evidence };
    }
    for (const reader of readers) {
        const outcome = reader.read(document);
        if (outcome)
            return { ...outcome, detail: `${tool}: ${outcome.detail}` };
    }
    const verdict = readJsonVerdict(document);
    return verdict?.isDown ? { status: "error", detail: `${tool} says ${verdict.quote}` } : undefined;
}

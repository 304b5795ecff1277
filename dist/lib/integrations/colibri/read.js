import { isObject } from "../../parsing/json.js";
import { toRecord } from "../../report/record.js";
import { evaluatePayload, isPayload } from "./payload.js";
const TOOL = "server_health";
/** A saved answer of Colibri's `server_health` tool. */
export const colibriReader = {
    name: "colibri",
    recognises: (document) => isPayload(unwrapEnvelope(document)),
    read(document) {
        const source = { format: "colibri", id: TOOL };
        const result = evaluatePayload(unwrapEnvelope(document));
        return { checks: [toRecord({ id: TOOL, ...result, decidedBy: "colibri", source })] };
    },
};
/** The same answer from a running server. */
export const colibriHealthReader = {
    tool: TOOL,
    read(answer) {
        const payload = unwrapEnvelope(answer);
        return isPayload(payload) ? evaluatePayload(payload) : undefined;
    },
};
/** The payload may be bare, or in `{ ok: true, data }`. */
function unwrapEnvelope(document) {
    return document.ok === true && isObject(document.data) ? document.data : document;
}

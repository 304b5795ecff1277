import { isObject, tryParseJson } from "../../../parsing/json.js";
import { MIB } from "../../../wording/units.js";
export const METHOD_NOT_FOUND = -32601;
/** Replies to a server that asks and never reads would pile up in memory. */
const MAX_REPLIES = 1000;
/** A JSON-RPC client over lines of text. It passes over log lines and notifications, and answers the server's requests. */
export function createRpcClient(channel) {
    const send = (message) => channel.send(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
    let pendingCallback;
    let lastId = 0;
    let replyCount = 0;
    /** Undefined while the rest of an overlong line is thrown away. */
    let partialLine = "";
    function settle(answer) {
        const onAnswer = pendingCallback;
        pendingCallback = undefined;
        onAnswer?.(answer);
    }
    function handleLine(line) {
        const message = line.includes('"jsonrpc"') ? tryParseJson(line.trim()) : undefined;
        if (!isObject(message))
            return;
        const { id, method, error } = message;
        if (method !== undefined) {
            if ((typeof id !== "string" && typeof id !== "number") || replyCount++ >= MAX_REPLIES)
                return;
            const refusal = { code: METHOD_NOT_FOUND, message: "Method not found" };
            send(method === "ping" ? { id, result: {} } : { id, error: refusal });
        }
        else if (error !== undefined && error !== null) {
            // A server that could not read the request has no id to answer with.
            if (id === lastId || id === null)
                settle({ error });
        }
        else if (id === lastId)
            settle({ result: message.result });
    }
    function append(piece) {
        if (partialLine === undefined)
            return;
        partialLine += piece;
        if (partialLine.length <= MIB)
            return;
        const isAnswer = /^\s*\{("(jsonrpc|id)":[^,]*,\s*)*"(result|error)":/.test(partialLine.slice(0, 100));
        partialLine = undefined;
        if (isAnswer)
            settle({ error: { message: "the answer is longer than the limit of 1 MiB" } });
    }
    return {
        request(method, params, onAnswer) {
            pendingCallback = onAnswer;
            send({ id: ++lastId, method, params });
        },
        notify: (method) => send({ method }),
        receive(text) {
            for (const [index, piece] of text.split("\n").entries()) {
                if (index > 0) {
                    if (partialLine)
                        handleLine(partialLine);
                    partialLine = "";
                }
                append(piece);
            }
        },
    };
}

import type { Channel } from "../../../host/types.js";
import { isObject, type JsonObject, tryParseJson } from "../../../parsing/json.js";
import { MIB } from "../../../wording/units.js";

export const METHOD_NOT_FOUND = -32601;
/** Replies to a server that asks and never reads would pile up in memory. */
const MOST_REPLIES = 1000;

export type Answer = { result: unknown } | { error: unknown };

export interface RpcClient {
  /** One request at a time. `then` is not called if no answer comes. */
  request(method: string, params: JsonObject, then: (answer: Answer) => void): void;
  notify(method: string): void;
  /** Takes the next piece of the server's output. */
  receive(text: string): void;
}

/** A JSON-RPC client over lines of text. It passes over log lines and notifications, and answers the server's requests. */
export function rpcClient(channel: Pick<Channel, "send">): RpcClient {
  const send = (message: JsonObject) => channel.send(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  let waiting: ((answer: Answer) => void) | undefined;
  let lastId = 0;
  let replies = 0;
  /** Undefined while the rest of an overlong line is thrown away. */
  let unfinished: string | undefined = "";

  function settle(answer: Answer): void {
    const then = waiting;
    waiting = undefined;
    then?.(answer);
  }

  function take(line: string): void {
    const message = line.includes('"jsonrpc"') ? tryParseJson(line.trim()) : undefined;
    if (!isObject(message)) return;
    const { id, method, error } = message;
    if (method !== undefined) {
      if ((typeof id !== "string" && typeof id !== "number") || replies++ >= MOST_REPLIES) return;
      const refusal = { code: METHOD_NOT_FOUND, message: "Method not found" };
      send(method === "ping" ? { id, result: {} } : { id, error: refusal });
    } else if (error !== undefined && error !== null) {
      // A server that could not read the request has no id to answer with.
      if (id === lastId || id === null) settle({ error });
    } else if (id === lastId) settle({ result: message.result });
  }

  function append(piece: string): void {
    if (unfinished === undefined) return;
    unfinished += piece;
    if (unfinished.length <= MIB) return;
    const isAnswer = /^\s*\{("(jsonrpc|id)":[^,]*,\s*)*"(result|error)":/.test(unfinished.slice(0, 100));
    unfinished = undefined;
    if (isAnswer) settle({ error: { message: "the answer is longer than the limit of 1 MiB" } });
  }

  return {
    request(method, params, then) {
      waiting = then;
      send({ id: ++lastId, method, params });
    },
    notify: (method) => send({ method }),
    receive(text) {
      for (const [index, piece] of text.split("\n").entries()) {
        if (index > 0) {
          if (unfinished) take(unfinished);
          unfinished = "";
        }
        append(piece);
      }
    },
  };
}

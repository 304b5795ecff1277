import type { Channel } from "../../../host/types.js";
import { describeError } from "../../../parsing/error-member.js";
import { isObject, type JsonObject } from "../../../parsing/json.js";
import { VERSION } from "../../../report/version.js";
import { shortenToLine } from "../../../wording/shorten.js";
import type { Outcome } from "../../check.js";
import { judgeToolResult, SERVER_HEALTH } from "./answer.js";
import { METHOD_NOT_FOUND, rpcClient } from "./rpc.js";

/** A server that does not know this revision answers with one that it does, and what is used here is in all of them. */
const HELLO = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: { name: "ci-doctor", version: VERSION } };

/** How far a dialogue has come. */
export interface Progress {
  /** The request that was sent last. */
  asked: string;
  /** The server's name and version, once it has given them. */
  server?: string;
  /** Set when the dialogue is over. */
  outcome?: Outcome;
}

/** Shakes hands and calls the health tool, noting each step in `progress`. Returns the reader of the server's output. */
export function askHealth(channel: Channel, tool: string | undefined, progress: Progress): (text: string) => void {
  const client = rpcClient(channel);
  const finish = (outcome: Outcome) => {
    progress.outcome = outcome;
    channel.hangUp();
  };
  const fail = (problem: string) => finish({ status: "error", detail: `${progress.asked} ${problem}` });
  const handshakeIsEnough = () => finish({ status: "ok", detail: "the server completed the MCP handshake" });

  function ask(method: string, params: JsonObject, then: (result: JsonObject) => void, ifUnknown?: () => void): void {
    progress.asked = typeof params.name === "string" ? `${method} of ${params.name}` : method;
    client.request(method, params, (answer) => {
      if ("result" in answer) isObject(answer.result) ? then(answer.result) : fail("was answered without a result");
      else if (ifUnknown && isObject(answer.error) && answer.error.code === METHOD_NOT_FOUND) ifUnknown();
      else fail(`failed: ${describeError(answer.error).detail}`);
    });
  }

  const call = (name: string) =>
    ask("tools/call", { name, arguments: {} }, (result) => finish(judgeToolResult(name, result)));

  function findHealthTool(page: JsonObject): void {
    const read = ({ tools, nextCursor }: JsonObject) => {
      if (!Array.isArray(tools)) fail("was answered without a list of tools");
      else if (tools.some((offered) => isObject(offered) && offered.name === SERVER_HEALTH)) call(SERVER_HEALTH);
      else if (nextCursor && typeof nextCursor === "string") findHealthTool({ cursor: nextCursor });
      else handshakeIsEnough();
    };
    ask("tools/list", page, read, handshakeIsEnough);
  }

  ask("initialize", HELLO, ({ protocolVersion, capabilities, serverInfo }) => {
    if (typeof protocolVersion !== "string") return fail("was answered without a protocolVersion, so this is not MCP");
    const names = isObject(serverInfo) ? [serverInfo.name, serverInfo.version] : [];
    progress.server = shortenToLine(names.filter((name) => typeof name === "string").join(" "), 100);
    client.notify("notifications/initialized");
    if (tool !== undefined) call(tool);
    else if (isObject(capabilities) && capabilities.tools) findHealthTool({});
    else handshakeIsEnough();
  });
  return client.receive;
}

import { describeError } from "../../../parsing/error-member.js";
import { isObject } from "../../../parsing/json.js";
import { VERSION } from "../../../report/version.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { evaluateToolResult } from "./answer.js";
import { createRpcClient, METHOD_NOT_FOUND } from "./rpc.js";
const CLIENT = { name: "ci-doctor", version: VERSION };
/** A server that does not know this revision answers with one that it does, and what is used here is in all of them. */
const INITIALIZE = { protocolVersion: "2025-06-18", capabilities: {}, clientInfo: CLIENT };
/** From this revision on there is no `initialize`, and each request says under `_meta` who sends it. */
const STATELESS_REVISION = "2026-07-28";
const STATELESS_META = {
    "io.modelcontextprotocol/protocolVersion": STATELESS_REVISION,
    "io.modelcontextprotocol/clientCapabilities": {},
    "io.modelcontextprotocol/clientInfo": CLIENT,
};
/** Greets a server and calls its health tool, noting each step in `progress`. Returns the reader of its output. */
export function askForHealth(channel, { tool, readers }, progress) {
    const client = createRpcClient(channel);
    let meta;
    function finish(outcome) {
        progress.outcome = outcome;
        channel.hangUp();
    }
    const fail = (problem) => finish({ status: "error", detail: `${progress.lastRequest} ${problem}` });
    const failWithError = (error) => fail(`failed: ${describeError(error).detail}`);
    const passOnGreeting = () => finish({ status: "ok", detail: "the server completed the MCP handshake" });
    function request(method, params, onResult, onError = failWithError) {
        progress.lastRequest = typeof params.name === "string" ? `${method} of ${params.name}` : method;
        client.request(method, { ...params, _meta: meta }, (answer) => {
            if ("error" in answer)
                onError(answer.error);
            else if (isObject(answer.result))
                onResult(answer.result);
            else
                fail("was answered without a result");
        });
    }
    function onInitialized({ protocolVersion, capabilities, serverInfo }) {
        if (typeof protocolVersion !== "string") {
            fail("was answered without a protocolVersion, so this is not MCP");
            return;
        }
        client.notify("notifications/initialized");
        onGreeted(serverInfo, capabilities);
    }
    function discover(initializeError) {
        // If the server does not know the newer greeting either, its refusal of the older one is the cause.
        const refusal = { status: "error", detail: `initialize failed: ${describeError(initializeError).detail}` };
        progress.outcome = refusal;
        meta = STATELESS_META;
        request("server/discover", {}, onDiscovered, () => finish(refusal));
    }
    function onDiscovered({ supportedVersions, capabilities, serverInfo, _meta }) {
        if (![supportedVersions].flat().includes(STATELESS_REVISION)) {
            fail(`does not offer ${STATELESS_REVISION}`);
            return;
        }
        progress.outcome = undefined;
        const infoInMeta = isObject(_meta) ? _meta["io.modelcontextprotocol/serverInfo"] : undefined;
        onGreeted(infoInMeta ?? serverInfo, capabilities);
    }
    function onGreeted(serverInfo, capabilities) {
        const nameAndVersion = isObject(serverInfo) ? [serverInfo.name, serverInfo.version] : [];
        progress.server = shortenToLine(nameAndVersion.filter((part) => typeof part === "string").join(" "), 100);
        if (tool !== undefined)
            callTool(tool);
        else if (isObject(capabilities) && capabilities.tools)
            listTools({});
        else
            passOnGreeting();
    }
    function listTools(page) {
        request("tools/list", page, onToolsListed, (error) => {
            if (isObject(error) && error.code === METHOD_NOT_FOUND)
                passOnGreeting();
            else
                failWithError(error);
        });
    }
    function onToolsListed({ tools, nextCursor }) {
        if (!Array.isArray(tools)) {
            fail("was answered without a list of tools");
            return;
        }
        const reader = readers.find((each) => tools.some((offered) => isObject(offered) && offered.name === each.tool));
        if (reader)
            callTool(reader.tool);
        else if (nextCursor && typeof nextCursor === "string")
            listTools({ cursor: nextCursor });
        else
            passOnGreeting();
    }
    function callTool(name) {
        request("tools/call", { name, arguments: {} }, (result) => finish(evaluateToolResult(name, result, readers)));
    }
    request("initialize", INITIALIZE, onInitialized, discover);
    return client.receive;
}

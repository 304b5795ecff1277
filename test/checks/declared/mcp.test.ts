import { describe, expect, test } from "vitest";
import { evaluateToolResult } from "../../../src/checks/declared/mcp/answer.js";
import { HEALTH_READERS } from "../../../src/integrations/health-readers.js";
import { expectEnded, fixture, machine, posix, until } from "../../support/machine.js";
import { expiresIn, probe, timeLimit } from "./run.js";

const server = (name, script) => [process.execPath, fixture(`mcp/${name}-server.mjs`), JSON.stringify(script)];
const payload = { status: "ok", version: "0.1.0", uptime_ms: 5, db_tables: 7, phase: "phase2", mode: "FULL" };
const says = (text) => ({ content: [{ type: "text", text }] });
const gives = (value) => ({ ...says(JSON.stringify(value)), structuredContent: value });
const health = (changes) => ({ server_health: gives({ ok: true, data: { ...payload, ...changes } }) });

describe("a server built on the official SDK", () => {
  test.each([
    ["has no tools", {}, undefined, "ok", "handshake"],
    ["has no health tool", { drop_tables: "throw" }, undefined, "ok", "handshake"],
    ["is healthy", health({}), undefined, "ok", "7 tables"],
    ["is starting", health({ phase: "phase1", db_tables: 0 }), "server_health", "warn", "phase1"],
    ["throws", { up: "throw" }, "up", "error", "the database is locked"],
    ["does not have the tool", { up: says("fine") }, "absent", "error", "absent not found"],
  ])("%s", async (_, tools, tool, status, words) => {
    const outcome = await probe(machine().host(), { mcp: server("sdk", tools), tool });
    expect(outcome).toMatchObject({ status, evidence: { server: "sample 1.2.3" } });
    expect([outcome.detail, Boolean(outcome.remedy)]).toEqual([expect.stringContaining(words), status !== "ok"]);
  });

  test("starts through the shell", async () => {
    const mcp = `echo starting&& "${process.execPath}" "${fixture("mcp/sdk-server.mjs")}"`;
    expect(await probe(machine().host(), { mcp })).toMatchObject({ status: "ok", reproduce: [mcp] });
  });
});

const generic = { status: "healthy", version: "2.0.0", uptime_ms: 5, mode: "production" };

test.each([
  ["Colibri's payload without its mode", gives({ ...payload, mode: undefined }), "error", "mode is missing"],
  [
    "Colibri's payload without its tables",
    says(JSON.stringify({ ...payload, db_tables: undefined })),
    "error",
    "db_tables",
  ],
  ["another server's payload", gives(generic), "ok", "answered without an error"],
  ["another server's bad news", gives({ ...generic, status: "down" }), "error", "says status: down"],
  ["a bad copy beside a good one", { ...gives(payload), ...says('{"ok":false}') }, "error", "ok: false"],
  ["a failure envelope", gives({ ok: false, error: { message: "no db" } }), "error", "no db"],
  ["free text", says("no error here"), "ok", "answered without an error"],
  ["a plain down", says("down"), "error", "says down"],
  ["a fenced down", says('```json\n{"status":"down"}\n```'), "error", "says status: down"],
  ["a question", { resultType: "input_required", inputRequests: {} }, "error", "asks for input"],
  ["endless nesting", says("[".repeat(200)), "error", "cannot be read"],
])("an answer of %s", (_, result, status, words) => {
  expect(evaluateToolResult("server_health", result, HEALTH_READERS)).toMatchObject({
    status,
    detail: expect.stringContaining(words),
  });
});

describe("a scripted server", () => {
  const initialize = [{ result: { protocolVersion: "2024-11-05", capabilities: { tools: {} } } }];
  const error = (code) => [{ error: { code, message: "no" } }];

  test("is greeted in order, paged through, and ended", async () => {
    const m = machine();
    const pages = [{ result: { tools: [], nextCursor: "2" } }, { result: { tools: [{ name: "server_health" }] } }];
    const script = { initialize, "tools/list": pages, "tools/call": [{ result: health({}).server_health }] };
    expect(await probe(m.host(), { mcp: server("scripted", script) })).toMatchObject({ evidence: payload });
    expect(m.left("asked")).toBe("initialize notifications/initialized tools/list tools/list@2 tools/call ");
    await expectEnded(m);
  });

  test("that speaks only the stateless revision is told that revision in each request", async () => {
    const m = machine();
    const _meta = { "io.modelcontextprotocol/serverInfo": { name: "new", version: "2" } };
    const script = {
      initialize: error(-32022),
      "server/discover": [{ result: { supportedVersions: ["2026-07-28"], capabilities: { tools: {} }, _meta } }],
      "tools/call": [{ result: says("fine") }],
    };
    const outcome = await probe(m.host(), { mcp: server("scripted", script), tool: "up" });
    expect(outcome).toMatchObject({ status: "ok", evidence: { server: "new 2" } });
    expect(m.left("asked")).toBe("initialize server/discover@2026-07-28 tools/call@2026-07-28 ");
  });

  const discovers = (version) => [{ result: { supportedVersions: [version] } }];

  test.each([
    [{ initialize: error(-32602), "server/discover": error(-32601) }, undefined, "error", "initialize failed"],
    [{ initialize: error(-32601), "server/discover": discovers("2026-07-28") }, undefined, "ok", "handshake"],
    [{ initialize: error(-32022), "server/discover": discovers("2099-01-01") }, undefined, "error", "does not offer"],
    [{ initialize: [{ result: {} }] }, undefined, "error", "not MCP"],
    [{ initialize, "tools/list": error(-32601) }, undefined, "ok", "handshake"],
    [{ initialize, "tools/list": error(-32603) }, undefined, "error", "tools/list failed"],
    [{ initialize, "tools/list": [{ result: {} }] }, undefined, "error", "without a list"],
    [{ initialize, "tools/call": error(-32601) }, "up", "error", "tools/call of up failed"],
    [{ initialize, "tools/call": [{ result: null }] }, "up", "error", "without a result"],
    [{ initialize, "tools/call": [{ result: {} }] }, "up", "error", "no content"],
  ])("case %#", async (script, tool, status, words) => {
    const outcome = await probe(machine().host(), { mcp: server("scripted", script), tool });
    expect(outcome).toMatchObject({ status, detail: expect.stringContaining(words) });
  });

  test("that falls silent is told by what it did not answer", async () => {
    const m = machine();
    const { signal, expire } = timeLimit();
    const running = probe(m.host(), { mcp: server("scripted", { initialize }), tool: "up" }, signal);
    await until(() => m.left("asked")?.includes("tools/call"));
    expire();
    expect((await running).detail).toBe("the server timed out after 1s before it answered tools/call of up");
    await expectEnded(m);
  });
});

describe("something that is no server", () => {
  test("shows the end of its errors, even if it exits 0", async () => {
    const mcp = [process.execPath, "-e", "console.log('out'); console.error('loading\\nno such database')"];
    expect(await probe(machine().host(), { mcp })).toMatchObject({
      status: "error",
      detail: "the server exited with code 0 before it answered initialize: no such database",
      findings: ["loading", "no such database"],
    });
  });

  test("is missing", async () => {
    expect((await probe(machine().host(), { mcp: ["absent"] })).detail).toMatch(/started: it is not on PATH$/);
  });

  test.runIf(posix).each(["cat", "yes", `yes '{"jsonrpc":"2.0","id":1,"method":"ping"}'`])("%s fails", async (mcp) => {
    expect(await probe(machine().host(), { mcp }, expiresIn(200))).toMatchObject({ status: "error" });
  });
});

import { describe, expect, it } from "vitest";
import { evaluateToolResult } from "../../src/checks/declared/mcp/answer.js";
import { HEALTH_READERS } from "../../src/integrations/health-readers.js";
import { read, sample } from "./samples.js";

const READY = sample("colibri");
const envelope = (data) => ({ ok: true, data });
const asText = (value) => [{ type: "text", text: JSON.stringify(value) }];
const response = (result) => ({ jsonrpc: "2.0", id: 2, result });

describe.each([
  ["bare", (payload) => payload],
  ["in its envelope", envelope],
  ["as MCP text", (payload) => ({ content: asText(envelope(payload)) })],
  [
    "in a response",
    (payload) => response({ content: asText(envelope(payload)), structuredContent: envelope(payload) }),
  ],
])("server_health %s", (_how, wrap) => {
  it.each([
    [{}, "ok", /version 0\.4\.2 is ready in mode READONLY, with 12 tables/],
    [{ db_tables: 0 }, "warn", /db_tables is 0/],
    [{ phase: "phase1" }, "warn", /still starting/],
    [{ phase: "phase3" }, "warn", /phase1 or phase2/],
    [{ mode: "SAFE_MODE" }, "warn", /mode is "SAFE_MODE"/],
    [{ tool_count: 19 }, "warn", /beyond the six.*tool_count/],
    [{ checks: [], tallies: {} }, "warn", /beyond the six.*checks/],
    [{ status: "degraded", db_tables: 0 }, "error", /status is "degraded".*db_tables is 0/],
    [{ db_tables: null }, "error", /db_tables is null/],
    [{ uptime_ms: -1 }, "error", /uptime_ms is -1/],
    ...Object.keys(READY).map((field) => [{ [field]: undefined }, "error", new RegExp(`^${field} is missing`)]),
  ])("with %o is %s", (change, status, words) => {
    const document = JSON.parse(JSON.stringify(wrap({ ...READY, ...change })));
    const expected = { status, detail: expect.stringMatching(words) };
    expect(read(document).checks).toMatchObject([expected]);
  });
});

const FAILURE = { ok: false, error: { code: "HANDLER_ERROR", message: "locked" } };

it.each([
  ["a failure without isError", { structuredContent: FAILURE }, /HANDLER_ERROR: locked/],
  ["isError with prose", { isError: true, content: [{ type: "text", text: "no such tool" }] }, /no such tool/],
  ["isError with a healthy payload", { isError: true, structuredContent: envelope(READY) }, /no reason given/],
  ["a text copy that disagrees", { structuredContent: envelope(READY), content: asText(FAILURE) }, /locked/],
])("%s is an error", (_what, result, words) => {
  const expected = { status: "error", detail: expect.stringMatching(words) };
  expect(read(response(result)).checks.at(-1)).toMatchObject(expected);
  expect(evaluateToolResult("server_health", result, HEALTH_READERS)).toMatchObject(expected);
});

it("passes over the handshake in a transcript", () => {
  const lines = [response({ protocolVersion: "2025-06-18", capabilities: {} }), response({ content: asText(READY) })];
  expect(read(lines.map((line) => JSON.stringify(line)).join("\n"))).toEqual(read(READY));
});

it("does not take another server's answer for its own", () => {
  expect(() => read({ status: "ok", version: "1", uptime_ms: 4, mode: "production" })).toThrow();
});

import http from "node:http";
import { expect, test } from "vitest";
import { fakeHost } from "../../support/fake-host.js";
import { listen, machine } from "../../support/machine.js";
import { forAll, textOf } from "../../support/property.js";
import { closedPort } from "./loopback.js";
import { build, probe } from "./run.js";

const given = (reply) =>
  probe(fakeHost({ httpGet: async () => ({ status: 200, body: "", truncated: false, ...reply }) }), {
    http: "http://api/up",
  });

test.each([
  ...["DOWN", "fail", "error", "Unhealthy", "OUT_OF_SERVICE", "red", "not ready", false, 503].map((status) => ({
    status,
  })),
  { ok: false },
  { ok: 0 },
  { healthy: false },
  { health: "false" },
  { Status: "Unhealthy" },
  { status: "ok", ready: false },
  { ok: true, data: { status: "down" } },
  { value: { ready: false, message: "Selenium Grid not ready." } },
  "DOWN",
])("a body of %j is down", async (body) => {
  expect((await given({ body: JSON.stringify(body) })).detail).toMatch(/answered 200, but its body says/);
});

test.each([
  ...["", "OK", "null", "[]", "{}", "{oops", "<p>status: down</p>", '[{"status":"failed"}]', '{"status":0}'],
  ...["UP", "pass", "warn", "yellow", "degraded", "no error"].map((status) => JSON.stringify({ status })),
  '{"status":"UP","components":{"mail":{"status":"DOWN"}}}',
  '{"error":null,"errors":[],"down":false,"message":"error","color":"red","__proto__":{"ok":false}}',
])("a body of %s passes", async (body) => {
  expect(await given({ body })).toMatchObject({ status: "ok", detail: "http://api/up answered 200" });
});

test.each(["DOWN\n", "not ready", "status=starting"])("a body of %j in plain words is down", async (body) => {
  expect((await given({ body })).detail).toMatch(/answered 200, but its body says/);
});

test("a long page is not taken for a statement about health", async () => {
  expect((await given({ body: `Error: how to read one\n${"and so on ".repeat(30)}` })).status).toBe("ok");
});

test.each([
  [{ status: 401, redirectedTo: "http://sso/login" }, "ok", "which wants a login"],
  [{ status: 503, redirectedTo: "http://api/health" }, "error", "answered 503 from http://api/health"],
  [{ status: 302, redirectFailure: "it was refused" }, "ok", "answered 302 (it was refused)"],
])("a redirect that ends in %j is %s", async (reply, status, words) => {
  expect(await given(reply)).toMatchObject({ status, detail: expect.stringContaining(words) });
});

test("a single-page development server, which has no JSON to give, is ready on a port from a variable", async () => {
  const server = http.createServer(({ headers }, response) => {
    response.writeHead(headers.accept.startsWith("application/json") ? 404 : 200).end("<p>shop</p>");
  });
  const PORT = String(await listen(server));
  expect(await probe(machine({ env: { PORT } }).host(), { http: `http://127.0.0.1:\${PORT}/basket` })).toMatchObject({
    status: "ok",
    detail: `http://127.0.0.1:${PORT}/basket answered 200`,
  });
});

test("a variable is filled in only as a host or a port", async () => {
  const asked = [];
  const httpGet = async (url) => asked.push(url) && { status: 200, body: "" };
  const ask = (HOST) => probe(fakeHost({ env: { HOST }, httpGet }), { http: `http://\${HOST}/up?q=\${HOST}` });
  expect([(await ask("api:81")).status, (await ask("api/other?")).status]).toEqual(["ok", "error"]);
  expect(asked).toEqual([`http://api:81/up?q=\${HOST}`]);
});

test.each([
  [204, "ok", undefined],
  [304, "ok", undefined],
  [401, "error", "login"],
  [404, "error", "Correct the URL"],
  [503, "error", "a longer wait"],
])("%i is %s", async (code, status, advice) => {
  const outcome = await given({ status: code, body: '{"status":"UP"}' });
  expect([outcome.status, outcome.evidence.httpStatus]).toEqual([status, code]);
  expect(outcome.remedy?.description).toEqual(advice && expect.stringContaining(advice));
});

test.each([
  ["<html>and so on", "ok"],
  ['{"a":"\\",}","status":"UP","details":{"b":[1,', "ok"],
  ['{"a":{"b":1,"c":2},"status":"DOWN","details":"x', "error"],
  ['{"ok":false}   ', "error"],
  ['{"details":{"status":"UP","more":"x', "error"],
])("a body cut at %s is %s", async (body, status) => {
  expect(await given({ body, truncated: true })).toMatchObject({
    status,
    detail: expect.stringMatching(/cut at 1 MiB/),
  });
});

test("no body makes it throw", async () => {
  await forAll(textOf("{", "}", "[", '"', "\\", ",", '"status":', '"data":', "false"), async (body) => {
    expect(["ok", "error"]).toContain((await given({ body, truncated: true })).status);
  });
  const deep = `${'{"data":'.repeat(100_000)}1${"}".repeat(100_000)}`;
  expect(await given({ body: deep })).toMatchObject({ status: "ok" });
});

test("neither our token is sent, nor the URL's credentials shown", async () => {
  const seen = [];
  const port = await listen(http.createServer((request, response) => response.end(String(seen.push(request.headers)))));
  const host = machine({ env: { GITHUB_TOKEN: "ours", INPUT_TOKEN: "ours" } }).host();
  for (const [at, status] of [
    [port, "ok"],
    [await closedPort(), "error"],
  ]) {
    const entry = { http: `http://admin:hunter2@127.0.0.1:${at}/up` };
    const outcome = await probe(host, entry);
    expect(outcome.status).toBe(status);
    expect(JSON.stringify([outcome, build(entry, host.cwd)])).not.toMatch(/admin|hunter2/);
  }
  expect(Object.keys(seen[0]).sort().join(" ")).toBe("accept accept-encoding authorization connection host user-agent");
  expect(seen[0].authorization).toBe(`Basic ${btoa("admin:hunter2")}`);
});

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import https from "node:https";
import path from "node:path";
import zlib from "node:zlib";
import { expect, test } from "vitest";
import { httpGet } from "../../src/host/http.js";
import { createNodeHost } from "../../src/host/node.js";
import { closedPort, hasIPv6, tcpServer } from "../checks/declared/loopback.js";
import { expiresIn, timeLimit } from "../checks/declared/run.js";
import { listen, machine, never, posix, until } from "../support/machine.js";

const serve = async (handler) => `http://127.0.0.1:${await listen(http.createServer(handler))}`;
const redirect = (response, location) => response.writeHead(302, { location }).end();
const get = (url) => httpGet(url, never());

/** A server that answers a request with these bytes, and keeps the connection. */
async function raw(answer) {
  const { port, open } = await tcpServer((socket) => socket.once("data", () => socket.write(answer)));
  return { url: `http://127.0.0.1:${port}/`, closed: () => until(() => open.size === 0) };
}

test("the status and the body come back, and no socket stays open", async () => {
  const { url, closed } = await raw("HTTP/1.1 503 Busy\r\ncontent-length: 5\r\n\r\n\ufeffé");
  expect(await get(url)).toEqual({ status: 503, body: "é", truncated: false });
  await closed();
});

test.runIf(hasIPv6).each(["[::1]", "localhost"])("a service on IPv6 alone is found as %s", async (name) => {
  const server = http.createServer((_, response) => response.end("six"));
  expect((await get(`http://${name}:${await listen(server, "::1")}/`)).body).toBe("six");
});

test("credentials follow a redirect only within their origin", async () => {
  const seen = [];
  const other = await serve((request, response) => response.end(String(seen.push(request.headers.authorization))));
  const first = await serve((request, response) => {
    seen.push(request.headers.authorization);
    redirect(response, request.url === "/" ? "next" : `${other}/end?signature=1`);
  });
  const reply = await get(first.replace("//", "//me:p%40ss%@"));
  const login = `Basic ${btoa("me:p@ss%")}`;
  expect([seen, reply.status, reply.redirectedTo]).toEqual([[login, login, undefined], 200, `${other}/end`]);
});

test("a loop of redirects fails", async () => {
  await expect(get(await serve((_, response) => redirect(response, "/")))).rejects.toThrow("more than 10 times");
});

test.each(["file:///health", "http://["])("a redirect to %s is itself the reply", async (location) => {
  const reply = await get(await serve((_, response) => redirect(response, location)));
  expect(reply).toMatchObject({ status: 302, redirectFailure: "its target is not an http URL" });
});

test("so is a redirect to another origin that gives no answer", async () => {
  const gone = `http://localhost:${await closedPort()}/`;
  expect(await get(await serve((_, response) => redirect(response, gone)))).toMatchObject({
    status: 302,
    redirectFailure: `after a redirect to ${gone}, the connection was refused (ECONNREFUSED)`,
  });
});

test("a redirect within the origin must be answered", async () => {
  const url = await serve((request, response) =>
    request.url === "/" ? redirect(response, "/up") : response.destroy(),
  );
  await expect(get(url)).rejects.toThrow(`after a redirect to ${url}/up, the connection was dropped`);
});

test.each([
  ["an open event stream", "HTTP/1.1 200 OK\r\ncontent-type: text/event-stream; charset=utf-8\r\n\r\n"],
  ["bare line feeds", "HTTP/1.1 200 OK\ncontent-length: 0\n\n"],
  ["a large header", `HTTP/1.1 200 OK\r\nlink: ${"x".repeat(40_000)}\r\ncontent-length: 0\r\n\r\n`],
])("an answer with %s is an answer", async (_, answer) => {
  const { url, closed } = await raw(answer);
  expect((await get(url)).status).toBe(200);
  await closed();
});

test("an endless body is cut at 1 MiB", async () => {
  let closed = false;
  const url = await serve((_, response) => {
    const pour = () => response.write("x".repeat(100_000));
    response.on("drain", pour).on("close", () => {
      closed = true;
    });
    pour();
  });
  const { body, truncated } = await get(url);
  expect([body.length, truncated]).toEqual([2 ** 20, true]);
  await until(() => closed);
});

test.each([
  ["gzip", zlib.gzipSync, 2 ** 20, false],
  ["gzip", zlib.gzipSync, 2 ** 24, true],
  ["br", zlib.brotliCompressSync, 10, false],
  ["gzip", () => "", 0, false],
])("a %s body is unpacked, within the limit (%#)", async (encoding, pack, size, truncated) => {
  const packed = pack("x".repeat(size));
  const url = await serve((_, response) => response.writeHead(200, { "content-encoding": encoding }).end(packed));
  const reply = await get(url);
  expect([reply.body.length, reply.truncated]).toEqual([Math.min(size, 2 ** 20), truncated]);
});

test("a silent server is left when the time is up", async () => {
  const { signal, expire } = timeLimit();
  await expect(httpGet(await serve(expire), signal)).rejects.toThrow("there was no answer: timed out after 1s");
});

test.each(["content-length: 99\r\n", "content-encoding: br\r\n", ""])("a stalled body fails (%j)", async (header) => {
  const { url, closed } = await raw(`HTTP/1.1 200 OK\r\n${header}\r\n`);
  await expect(httpGet(url, expiresIn(300))).rejects.toThrow("answered 200, but its body did not end: timed out");
  await closed();
});

test.each([
  ["-ERR unknown command\r\n", "not HTTP"],
  ["HTTP/1.1 101 Go\r\nconnection: upgrade\r\nupgrade: x\r\n\r\n", "without an answer"],
])("an answer of %j fails", async (answer, words) => {
  await expect(get((await raw(answer)).url)).rejects.toThrow(words);
});

test("a body that breaks off fails", async () => {
  const url = await serve((_, response) => response.write("{", () => response.destroy()));
  await expect(get(url)).rejects.toThrow("its body did not end: the connection was dropped");
});

test("https to a plain port is explained", async () => {
  const url = await serve((_, response) => response.end());
  await expect(get(url.replace("http", "https"))).rejects.toThrow("the TLS handshake failed");
});

test.runIf(posix && createNodeHost(".").which("openssl").length > 0)(
  "an untrusted certificate is explained",
  async () => {
    const { dir } = machine();
    const request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost -keyout key -out cert";
    execFileSync("openssl", request.split(" "), { cwd: dir, stdio: "ignore" });
    const [key, cert] = ["key", "cert"].map((name) => fs.readFileSync(path.join(dir, name)));
    const port = await listen(https.createServer({ key, cert }, (_, response) => response.end()));
    await expect(get(`https://localhost:${port}/`)).rejects.toMatchObject({
      message: expect.stringMatching(/certificate is not trusted: self.signed/),
      isCertificateUntrusted: true,
    });
  },
);

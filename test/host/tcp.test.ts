import { describe, expect, test } from "vitest";
import { createNetworkError } from "../../src/host/network.js";
import { connectTcp } from "../../src/host/tcp.js";
import { closedPort, hasIPv6, tcpServer } from "../checks/declared/loopback.js";
import { timeLimit } from "../checks/declared/run.js";
import { never, until } from "../support/machine.js";

test.each([
  ["holds the connection", () => {}],
  ["speaks", (socket) => socket.write("hello")],
  ["speaks and leaves", (socket) => socket.end("hello")],
])("a peer that %s passes, and no socket stays open", async (_, behave) => {
  const { port, open } = await tcpServer(behave);
  expect(await connectTcp("localhost", port, never())).toEqual({ address: `127.0.0.1:${port}` });
  await until(() => open.size === 0);
});

test.each(["end", "destroy", "resetAndDestroy"])("a peer that answers with %s fails", async (how) => {
  const { port } = await tcpServer((socket) => socket[how]());
  await expect(connectTcp("localhost", port, never())).rejects.toThrow(/dropped/);
});

test("a closed port is refused", async () => {
  await expect(connectTcp("localhost", await closedPort(), never())).rejects.toThrow("the connection was refused");
});

describe.runIf(hasIPv6)("a service on IPv6 alone", () => {
  test.each(["::1", "localhost"])("is found as %s", async (hostname) => {
    const { port } = await tcpServer(undefined, "::1");
    expect(await connectTcp(hostname, port, never())).toEqual({ address: `[::1]:${port}` });
  });
});

test("an abort gives its reason, and closes the socket", async () => {
  const { signal, expire } = timeLimit();
  const { port, open } = await tcpServer(expire);
  await expect(connectTcp("127.0.0.1", port, signal)).rejects.toThrow(/^the connection was .*: timed out after 1s$/);
  await until(() => open.size === 0);
  await expect(connectTcp("127.0.0.1", port, signal)).rejects.toThrow("timed out after 1s");
});

const failure = (code) => Object.assign(new Error("raw"), { code });

test.each([
  [failure("ENOTFOUND"), "DNS does not know the host's name (ENOTFOUND)"],
  [failure("EAI_AGAIN"), "the DNS lookup of the host's name failed (EAI_AGAIN)"],
  [failure("CERT_HAS_EXPIRED"), "its TLS certificate is not trusted: raw (CERT_HAS_EXPIRED)"],
  [new AggregateError([failure("ENETUNREACH"), failure("ECONNREFUSED")]), "the connection was refused (ECONNREFUSED)"],
  [failure("EOTHER"), "raw"],
])("a failure is put in words (%#)", (error, words) => {
  expect(createNetworkError(error).message).toBe(words);
});

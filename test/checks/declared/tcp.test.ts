import { expect, test } from "vitest";
import { fakeHost } from "../../support/fake-host.js";
import { machine } from "../../support/machine.js";
import { closedPort, tcpServer } from "./loopback.js";
import { probe } from "./run.js";

test.each([
  ["db:5432", "db 5432"],
  ["my_db.internal:1", "my_db.internal 1"],
  ["tcp://127.0.0.1:65535", "127.0.0.1 65535"],
  ["[::1]:6379", "::1 6379"],
  ["5432", "localhost 5432"],
  [":5432", "localhost 5432"],
])("%s is read as %s", async (tcp, address) => {
  const host = fakeHost({ connect: async (hostname, port) => ({ address: `${hostname} ${port}` }) });
  expect(await probe(host, { tcp })).toMatchObject({ status: "ok", evidence: { address } });
});

test("an open port passes, and a closed one says what to do", async () => {
  const host = machine().host();
  expect(await probe(host, { tcp: `127.0.0.1:${(await tcpServer()).port}` })).toMatchObject({ status: "ok" });
  const tcp = `127.0.0.1:${await closedPort()}`;
  expect(await probe(host, { tcp })).toMatchObject({
    status: "error",
    detail: `${tcp} is not ready: the connection was refused (ECONNREFUSED)`,
    remedy: { description: expect.stringContaining(`Start the service on ${tcp}`) },
  });
});

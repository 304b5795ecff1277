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

const withVariables = (tcp, env) =>
  probe(fakeHost({ env, connect: async (hostname, port) => ({ address: `${hostname} ${port}` }) }), { tcp });

test.each([
  [`\${HOST}:\${PORT}`, "db 5433"],
  [`\${PORT}`, "localhost 5433"],
  [`\${BOTH}`, "db 1"],
  [`eu.\${HOST}:80`, "eu.db 80"],
])("the variables in %s are filled in", async (tcp, address) => {
  expect((await withVariables(tcp, { HOST: "db", PORT: "5433\n", BOTH: "db:1" })).evidence).toEqual({ address });
});

test.each([undefined, "", "hunter2", "70000"])("a port variable of %j fails by its name alone", async (PORT) => {
  const outcome = await withVariables(`db:\${PORT}`, { PORT });
  expect(outcome).toMatchObject({ status: "error", detail: expect.stringMatching(/(variable|value of) PORT/) });
  expect(JSON.stringify(outcome)).not.toContain("hunter2");
});

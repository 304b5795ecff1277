import { expect, test } from "vitest";
import { fakeHost } from "../../support/fake-host.js";
import { machine } from "../../support/machine.js";
import { probe } from "./run.js";

test.each([
  ["50GB", "ok", "50 GB is free at /repo"],
  ["50GiB", "error", "50 GB is free at /repo, which is 3.7 GB short of 53.7 GB"],
])("%s of 50 GB is %s", async (disk, status, detail) => {
  expect(await probe(fakeHost(), { disk })).toMatchObject({ status, detail, evidence: { freeBytes: 50e9 } });
});

test("the volume of `path` is measured", async () => {
  const host = fakeHost({ disk: (path) => ({ freeBytes: path === "/repo/cache" ? 1 : 50e9, totalBytes: 99e9 }) });
  expect(await probe(host, { disk: "1GB", path: "cache" })).toMatchObject({ status: "error" });
});

test("a real disk has some room, and a path that is not there has none", async () => {
  const host = machine().host();
  expect(await probe(host, { disk: "1kB" })).toMatchObject({ status: "ok" });
  expect(await probe(host, { disk: "900PB" })).toMatchObject({ status: "error" });
  expect((await probe(host, { disk: "1kB", path: "not/mounted" })).detail).toMatch(/measured: it does not exist/);
});

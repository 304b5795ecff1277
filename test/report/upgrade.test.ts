import fs from "node:fs";
import { expect, test } from "vitest";
import { readDoctorJson } from "../../src/engine/import/read.js";

const readStored = (name) => JSON.parse(fs.readFileSync(`test/fixtures/releases/1.0.0/${name}.json`, "utf8"));
const read = (document) => readDoctorJson(JSON.stringify(document), "old.json");

test.each([
  [{ available: false, note: "node not on PATH" }, undefined],
  [{ available: true, version: "22.1.0" }, undefined],
  [{ available: true, note: "no version: it exited with code 0" }, undefined],
  [{ available: true, note: "no version: it timed out after 10s" }, "timed-out"],
  [{ available: true, note: "no version: it exited with code 127" }, "broken"],
  [{ available: true, note: "no version: it exited with code 2", state: "no-version" }, "no-version"],
])("the tool %j has the state %s, also inside a leg", (tool, state) => {
  const merged = readStored("merged");
  merged.legs[0].report.tools = { node: { required: true, ...tool } };
  expect(read(merged).legs?.[0]?.report.tools.node?.state).toBe(state);
});

test("an unfinished check is cancelled only in a run that was", () => {
  const report = readStored("job");
  Object.assign(report.checks[0], { status: "unknown", detail: "cancelled" });
  expect(read(report).checks[0]?.cancelled).toBeUndefined();
  report.verdict.exitCode = 130;
  expect(read(report).checks.filter(({ cancelled }) => cancelled)).toMatchObject([{ id: report.checks[0].id }]);
});

test("a kind of change from a later release is passed over, and a malformed change is refused", () => {
  const known = { kind: "package", name: "libssl3", from: "3.0.1", to: "3.0.2" };
  const withChanges = (...changes) => ({ ...readStored("job"), drift: { changes } });
  expect(read(withChanges({ kind: "firmware", from: 1 }, known)).drift?.changes).toEqual([known]);
  expect(() => read(withChanges({ name: "x" }))).toThrow(/kind/);
});

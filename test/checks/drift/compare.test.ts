import { describe, expect, test } from "vitest";
import { compareWithBaseline } from "../../../src/checks/drift/index.js";
import { describeChange, hasDrifted } from "../../../src/report/diff.js";
import { record, reportOf } from "../../support/reports.js";

const on = (image, imageVersion, arch = "x64") => ({ runner: { os: "linux", arch, image, imageVersion } });
const changes = (old, current) => compareWithBaseline({ report: old }, current).drift.changes.map(describeChange);

describe("diff", () => {
  test.each([
    ["cmake", "3.31.6", "4.0.0", /major/],
    ["cmake", "3.31.6", "3.31.5", /gone back/],
    ["cmake", "3.10.0", "3.9.0", /gone back/],
    ["cmake", "3.31.6", null, /vanished/],
    ["java", "1.8.0_392", "1.7.0_80", /gone back/],
    ["java", "1.7.0_80", "1.8.0_392", /major/],
    ["python3", "3.11.9", "3.12.0", /breaking/],
    ["golang", "1.22.1", "1.23.0", /breaking/],
    ["uv", "0.4.30", "0.5.0", /breaking/],
    ["python3", "3.11.6", "3.11.7", undefined],
    ["cmake", "3.9.0", "3.10.0", undefined],
    ["cmake", null, "4.0.0", undefined],
    ["cmake", "3.31.6", undefined, undefined],
  ])("%s from %s to %s is listed, and warns %s", (name, from, to, warning) => {
    const { drift, checks } = compareWithBaseline(
      { report: reportOf([], { versions: { [name]: from } }) },
      reportOf([], { versions: { [name]: to } }),
    );
    expect(drift.changes).toMatchObject([{ kind: "tool", name }]);
    expect(checks).toMatchObject(
      warning ? [{ id: `drift-${name}`, status: "warn", detail: expect.stringMatching(warning) }] : [],
    );
  });

  test("a change in what was checked is no drift", () => {
    const old = reportOf(
      [record("gone", "ok"), record("tool-node", "ok", { wanted: "20" }), record("pin-go", "warn")],
      { versions: { jq: "1.7" } },
    );
    const current = reportOf(
      [record("new", "warn"), record("tool-node", "error", { wanted: "22" }), record("pin-go", "warn")],
      { versions: { constructor: null }, policy: { promote: ["pin-go"] } },
    );
    expect(changes(old, current)).toEqual([]);
  });

  test("lists a new build of the image, a new image, and a check's new status", () => {
    const old = reportOf([record("db", "ok")], on("ubuntu22", "1.0"));
    expect(changes(old, reportOf([record("db", "warn")], on("ubuntu22", "2.0")))).toEqual([
      "ubuntu22 1.0 → 2.0",
      "db ok → warn",
    ]);
    expect(changes(old, reportOf([], on("ubuntu24", "1.0")))).toEqual(["image ubuntu22 1.0 → ubuntu24 1.0"]);
  });
});

const withTool = (name, members) =>
  reportOf([], { tools: { [name]: { available: true, required: true, ...members } } });
const warnings = (old, current) => compareWithBaseline({ report: old }, current).checks.map(({ detail }) => detail);

test("a tool that broke warns, and one that only timed out is not compared", () => {
  const old = withTool("cmake", { version: "3.31.6" });
  expect(warnings(old, withTool("cmake", { state: "broken" }))).toEqual([expect.stringContaining("stopped working")]);
  expect(changes(old, withTool("cmake", { state: "timed-out" }))).toEqual([]);
  expect(warnings(withTool("cmake", { state: "broken" }), withTool("cmake", { state: "broken" }))).toEqual([]);
});

test.each([
  ["golang", "go", 1],
  ["python", "python3", 1],
  ["our-tool", "their-tool", 1],
  ["docker", "docker compose", 0],
])("%s, now declared as %s at the same path, gives %i warning", (before, now, count) => {
  const path = "/bin/program";
  expect(warnings(withTool(before, { version: "1.0", path }), withTool(now, { version: "2.0", path }))).toHaveLength(
    count,
  );
});

describe("the inventory", () => {
  const stocked = (members, rest = {}) =>
    reportOf([], {
      inventory: { tools: {}, machine: {}, env: {}, absent: { tools: [], env: [] }, ...members },
      ...rest,
    });

  test("lists what changed, warns of nothing, and does not set the output changed", () => {
    const old = stocked({
      tools: { cmake: "3.31.6", ninja: "1.11", mvn: "3.9" },
      packages: { libssl1: "1.1", zlib: "1.3" },
      absent: { tools: [], env: ["TZ"] },
    });
    const current = stocked({
      tools: { cmake: "4.0.0", protoc: "29.1" },
      packages: { libssl3: "3.0", zlib: "1.3" },
      env: { TZ: "Asia/Tokyo", CC: "clang" },
      absent: { tools: ["ninja"], env: [] },
    });
    const { drift, checks } = compareWithBaseline({ report: old }, current);
    expect(drift.changes.map(describeChange)).toEqual([
      "cmake 3.31.6 → 4.0.0",
      "ninja 1.11 → missing",
      "TZ unset → Asia/Tokyo",
      "libssl3 missing → 3.0",
      "libssl1 1.1 → missing",
    ]);
    expect(drift.comparisons).toEqual([{ counts: { tool: 2, env: 1, package: 3 } }]);
    expect([checks, hasDrifted({ ...current, drift })]).toEqual([[], false]);
  });

  test("does not repeat a tool that a check compared", () => {
    const [old, current] = ["1.22", "1.23"].map((go) => stocked({ tools: { go } }, { versions: { golang: go } }));
    const { drift } = compareWithBaseline({ report: old }, current);
    expect([drift.changes.length, hasDrifted({ ...current, drift })]).toEqual([1, true]);
  });
});

test.each([
  [1, 1],
  [0, 0],
])("a tool that gave its version, and now exits %i without one, has %i warnings", (exitCode, count) => {
  const current = withTool("frob", { state: "no-version" });
  current.checks = [record("tool-frob", "ok", { decidedBy: "tools", title: "frob", evidence: { exitCode } })];
  expect(warnings(withTool("frob", { version: "1.0.0" }), current)).toHaveLength(count);
});

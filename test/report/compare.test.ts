import { describe, expect, test } from "vitest";
import { compareWithBaseline, describeChange } from "../../src/report/diff.js";
import { statuses } from "../support/machine.js";
import { mergedOf, record, reportOf } from "../support/reports.js";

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

describe("merge", () => {
  test("shows what the matrix or the system made different, and does not warn", () => {
    const report = mergedOf([
      reportOf([], { label: "a", versions: { node: "20.1.0", git: "2.43.0", jq: "1.7" }, ...on("ubuntu24", "1.0") }),
      reportOf([], {
        label: "b",
        versions: { node: "22.1.0", git: "2.43.0", jq: null },
        ...on("ubuntu24", "2.0", "arm64"),
      }),
      reportOf([], { label: "c", versions: { node: "22.1.0" }, ...on("win25", "3.0") }),
    ]);
    expect([report.status, report.differences]).toEqual([
      "ok",
      [
        { tool: "node", versions: { a: "20.1.0", b: "22.1.0", c: "22.1.0" } },
        { tool: "jq", versions: { a: "1.7" } },
      ],
    ]);
  });

  test("warns of two builds of one image", () => {
    const report = mergedOf(
      ["1.0", "2.0"].map((build, i) => reportOf([], { label: `l${i}`, ...on("ubuntu24", build) })),
    );
    expect(report.checks.at(-1)).toMatchObject({
      id: "image-ubuntu24-x64",
      status: "warn",
      detail: expect.stringContaining("1.0 (l0); 2.0 (l1)"),
    });
  });

  test("takes a label's highest attempt in any order", () => {
    const attempt = (label, attempt, status) => reportOf([record("x", status)], { label, ci: { attempt } });
    const reports = [attempt("a", 10, "ok"), attempt("a", 2, "error"), attempt("b", 1, "warn")];
    for (const order of [reports, reports.toReversed()])
      expect(statuses(mergedOf(order))).toEqual({ "leg-a": "ok", "leg-b": "warn" });
  });

  test("lets no report hide another's failure under the same label, nor stand in for a missing leg", () => {
    const uses = ["error", "ok"].map((status, i) =>
      reportOf([record("x", status)], { ci: { job: "build", step: `s${i}` } }),
    );
    expect(statuses(mergedOf([...uses, uses[1]], { expectLegs: 2 }))).toEqual({
      "leg-build": "error",
      "leg-build-2": "ok",
      "legs-missing": "error",
    });
  });
});

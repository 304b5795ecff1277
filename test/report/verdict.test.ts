import { expect, test } from "vitest";
import { createIdAllocator, makeId, matchesId, toId } from "../../src/report/ids.js";
import { createRemedy } from "../../src/report/remedies.js";
import { decide } from "../../src/report/verdict.js";
import { record, reportOf } from "../support/reports.js";

test.each([
  ["ok", {}, "ok", 0],
  ["warn", {}, "warn", 0],
  ["unknown", {}, "unknown", 0],
  ["error", {}, "error", 1],
  ["warn", { failOn: "warn" }, "warn", 1],
  ["unknown", { failOn: "warn" }, "unknown", 1],
  ["na", { failOn: "warn", promote: ["*"] }, "na", 0],
  ["error", { failOn: "never" }, "error", 0],
  ["warn", { promote: ["d*"] }, "error", 1],
  ["unknown", { promote: ["db"] }, "error", 1],
  ["warn", { promote: ["d"] }, "warn", 0],
  ["warn", { promote: ["db"], failOn: "never" }, "error", 0],
  ["ok", { cancelled: true, failOn: "never" }, "ok", 130],
])("%s under %j is %s, exit %i", (given, policy, status, exitCode) => {
  const { checks, verdict } = decide([record("db", given)], policy);
  expect([checks[0].status, verdict]).toEqual([
    status,
    { passed: exitCode === 0, exitCode, reasons: exitCode === 1 ? ["db"] : [] },
  ]);
});

test("a report's status ranks unknown above warn, ignores na, and keeps the repository's apart", () => {
  const report = reportOf([
    record("a", "warn", { scope: "repository" }),
    record("b", "unknown"),
    record("c", "na", { decidedBy: "env" }),
  ]);
  expect([report.status, report.repositoryStatus, report.summary]).toEqual([
    "unknown",
    "warn",
    ["custom: unknown - b, a", "env: ok"],
  ]);
  expect(reportOf([record("c", "na")]).status).toBe("ok");
});

test("remedies with one command are one cluster, at the safety that reaches furthest", () => {
  const fixes = [
    createRemedy("local-write", "First", "make"),
    createRemedy("network", "Second", "make"),
    createRemedy("network", "No command"),
  ];
  const { remedyClusters } = reportOf(fixes.map((fix, i) => record(`c${i}`, "warn", { remedy: fix })));
  expect(remedyClusters).toEqual([
    { command: "make", safety: "network", checkIds: ["c0", "c1"], description: "First" },
  ]);
});

test("names become ids", () => {
  expect([makeId("tool", "G++"), makeId("tool", "docker compose"), toId("53 port"), toId("()")]).toEqual([
    "tool-gpp",
    "tool-docker-compose",
    "check-53-port",
    "check",
  ]);
  expect(["a", "a", "a-3", "a"].map(createIdAllocator())).toEqual(["a", "a-2", "a-3", "a-4"]);
  expect(toId("Pru\u0308fung")).toBe(toId("Pr\u00fcfung"));
  expect(["a*a", "*b*", "a*b*a", "aba*a", "b*"].map((pattern) => matchesId(pattern, "aba"))).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

test("fail-on: warn passes over a finding that nobody asked for", () => {
  const need = { id: "need-jq", status: "warn", decidedBy: "needs" };
  const passes = (check) => decide([check], { failOn: "warn" }).verdict.passed;
  expect([passes({ ...need, informational: true }), passes(need)]).toEqual([true, false]);
});

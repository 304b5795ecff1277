import { expect, test } from "vitest";
import { DoctorError, decide, doctor, parseReport, render } from "../../src/library/index.js";
import { machine, statuses } from "../support/machine.js";
import { hackReport, record, reportOf } from "../support/reports.js";

const on = (m) => ({ cwd: m.cwd, env: m.env, packs: [] });
const fine = { status: "ok", detail: "fine" };

test("a caller's checks run beside the declared ones, and are redacted", async () => {
  const m = machine({
    files: { ".github/doctor.yml": "checks: [{ id: home, env: HOME, needs: [mine] }]" },
    env: { DB_PASSWORD: "hunter2hunter2" },
  });
  const probe = (host) => ({ status: "ok", detail: `logged in with ${host.env.DB_PASSWORD}` });
  const report = await doctor({ ...on(m), optional: ["frob"], failOn: "warn", checks: [{ id: "mine", probe }] });
  expect([statuses(report), report.verdict.exitCode]).toEqual([{ "tool-frob": "warn", home: "ok", mine: "ok" }, 1]);
  expect(report.checks.at(-1).detail).toBe("logged in with ***");
});

test.each([
  ["throws", () => Promise.reject(new Error("no"))],
  ["gives nothing", () => {}],
  ["misspells its status", () => ({ status: "fail", detail: "" })],
  ["gives evidence that is no JSON", () => ({ ...fine, evidence: { size: 1n } })],
  ["never ends", () => new Promise(() => {})],
])("a blocking check that %s fails, and costs only itself", async (_, probe) => {
  const report = await doctor({
    ...on(machine()),
    timeout: "200ms",
    checks: [
      { id: "bad", probe },
      { id: "good", probe: () => fine },
    ],
  });
  expect(statuses(report)).toEqual({ bad: "error", good: "ok" });
});

test.each([
  [{ requires: "git" }, /Did you mean "require"/],
  [{ failOn: "always" }, /^failOn: /],
  [{ checks: [{ id: "Bad Id", probe: () => fine }] }, /lower-case/],
  [{ checks: [{ id: "tool-mine", probe: () => fine }] }, /reserved/],
  [{ checks: [{ id: "a", platforms: ["win32"], probe: () => fine }] }, /platforms/],
  [{ checks: [{ id: "a", unproven: { crash: "fail" }, probe: () => fine }] }, /unproven\.crash/],
  [{ checks: [{ id: "a", waitMs: "30s", probe: () => fine }] }, /waitMs/],
  [{ checks: [{ id: "a", needs: ["a"], probe: () => fine }] }, /needs/],
  [{ checks: Array(2).fill({ id: "a", probe: () => fine }) }, /duplicate/],
])("%o is refused", async (options, message) => {
  const error = await doctor({ ...on(machine()), ...options }).catch((thrown) => thrown);
  expect([error instanceof DoctorError, error.message]).toEqual([true, expect.stringMatching(message)]);
});

test("a signal cancels the run", async () => {
  const controller = new AbortController();
  const report = await doctor({
    ...on(machine()),
    signal: controller.signal,
    checks: [{ id: "slow", probe: () => new Promise(() => controller.abort()) }],
  });
  expect([report.verdict.exitCode, statuses(report)]).toEqual([130, { slow: "unknown" }]);
});

test("a report is parsed from text or bytes, decided again and rendered", async () => {
  const report = parseReport(Buffer.from(`\ufeff${hackReport(["docker daemon", "warn"])}`, "utf16le"));
  expect([statuses(report), report.verdict.passed]).toEqual([{ "docker-daemon": "warn" }, true]);
  expect(decide(report.checks, { promote: ["docker-*"] }).verdict.reasons).toEqual(["docker-daemon"]);
  expect(await render(report, "junit")).toContain("<testcase");
  await expect(render(report, "pdf")).rejects.toThrow(DoctorError);
  expect(() => parseReport("{}")).toThrow(DoctorError);
});

test("a doctor.json keeps its verdict", () => {
  const report = reportOf([record("a", "warn")], { policy: { failOn: "warn" } });
  expect(parseReport(JSON.stringify(report))).toEqual(report);
});

test("a doctor.json is redacted like any other report", () => {
  const report = reportOf([record("a", "error", { detail: "https://ci:hunter2@db.example refused" })]);
  expect(parseReport(JSON.stringify(report)).checks[0].detail).toBe("https://ci:***@db.example refused");
});

test("decide refuses a policy that it does not know", () => {
  expect(() => decide([record("a", "error")], { failOn: "errors" })).toThrow(/failOn/);
});

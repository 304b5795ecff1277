import { describe, expect, it } from "vitest";
import { writeHack } from "../../src/integrations/hack/doctor.js";
import { STATUSES } from "../../src/report/status.js";
import { expectRefused, outline, read, reportOf, sample, sampleText } from "./samples.js";

const doctor = (...checks) => ({ ok: true, data: { checks, summary: ["Dependencies: ok"], counts: { error: 0 } } });
const check = (id, status, detail = "seen") => ({ id, status, detail, durationMs: 0 });

describe("hack doctor", () => {
  it("decides from the checks, never from ok, counts or summary", () => {
    expect(outline(doctor(check("daemon", "error"), check("go", "warn")))).toEqual(["daemon error", "go warn"]);
  });

  it("keeps each check's name and duration", () => {
    expect(read(sample("hack-doctor")).checks[1]).toMatchObject({
      severity: "blocking",
      durationMs: 14,
      source: { format: "hack", id: "docker compose" },
    });
  });

  it("lists the tools that hack looked for", () => {
    expect(read(sample("hack-doctor")).tools.map(({ name, record }) => [name, record])).toEqual([
      ["bun", { available: true, required: true, path: "/opt/bun/bin/bun" }],
      ["docker compose", { available: false, required: true, note: "Not found in PATH" }],
      ["mkcert", { available: false, required: false, note: "Not found (optional)" }],
      ["zellij", { available: true, required: false, path: "/usr/bin/zellij" }],
    ]);
  });

  it.each([
    [doctor(check("a", "skipped")), /data\.checks\[0\]\.status is "skipped", not "ok" or "warn" or "error"/],
    [doctor({ id: "a", detail: "" }), /status is missing/],
    [doctor(null), /checks\[0\] is null/],
    [{ ok: true, data: { checks: null } }, /data\.checks is null/],
    [{ ...doctor(), ok: "false" }, /ok is "false"/],
  ])("refuses broken report %#", expectRefused);
});

describe("the hack format", () => {
  const written = (intake) => JSON.parse(writeHack(reportOf(intake))).data;

  it("gives back a report byte for byte", () => {
    expect(writeHack(reportOf(read(sample("hack-doctor"))))).toBe(sampleText("hack-doctor"));
  });

  it("writes unknown as warn, and leaves na out", () => {
    const { checks, counts } = written({ checks: STATUSES.map((status) => ({ id: status, status })) });
    expect(checks).toEqual([
      check("ok", "ok"),
      check("warn", "warn"),
      check("error", "error"),
      check("unknown", "warn"),
    ]);
    expect(counts).toEqual({ ok: 1, warn: 2, error: 1 });
  });

  it("summarises two issues of a group and counts the rest", () => {
    const report = doctor(
      ...["a", "b", "c"].map((id) => check(id, "error", "two\nlines")),
      check("sessions mux", "ok"),
    );
    expect(written(read(report)).summary).toEqual([
      "Sessions: ok",
      "Other checks: error - a: two lines; b: two lines; +1 more",
    ]);
  });
});

describe("hack update", () => {
  const mutagen = { available: true, installed: false, path: "/usr/bin/mutagen" };

  it.each([
    [{ updateAvailable: false, installed: false }, ["update ok"]],
    [{ installed: false }, ["update warn"]],
    [{ mutagen }, ["update ok", "mutagen ok"]],
    [{ mutagen: { ...mutagen, available: false, path: null } }, ["update ok", "mutagen warn"]],
    [{ mutagen: { ...mutagen, warning: "old" } }, ["update ok", "mutagen warn"]],
    [{ mutagen: { ...mutagen, warning: "" } }, ["update ok", "mutagen warn"]],
  ])("with %j is %j", (change, expected) => {
    expect(outline({ ...sample("hack-update"), mutagen: undefined, ...change })).toEqual(expected);
  });

  it("refuses a report that does not say whether it installed", () => {
    expectRefused({ ...sample("hack-update"), installed: undefined }, /installed is missing/);
  });
});

describe("hack host ps", () => {
  const PS = sample("hack-ps");
  const command = (change) => read({ ...PS, commands: [{ ...PS.commands[0], ...change }] }).checks[1];
  const session = (change) => read({ ...PS, lifecycle: [{ ...PS.lifecycle[0], ...change }] }).checks[2];

  it("is unknown without a snapshot, even with no rows", () => {
    expect(outline({ ...PS, snapshotAvailable: false, commands: [], lifecycle: [] })).toEqual([
      "process snapshot unknown",
    ]);
  });

  it.each([
    ["running", null, "ok"],
    ["exited", null, "ok"],
    ["cancelled", null, "ok"],
    ["timed_out", null, "ok"],
    ["unknown", null, "unknown"],
    ["constructor", null, "unknown"],
    ["orphaned", null, "warn"],
    ["exited", "group_members_require_review", "warn"],
    ["orphaned", "persistent_wrapper_lost", "warn"],
    ["orphaned", "wrapper_lost", "warn"],
    ["interrupted", "completion_unknown", "warn"],
    ["running", "novel", "warn"],
  ])("a command that is %s with attention %s is %s", (status, attention, expected) => {
    expect(command({ status, attention, exitCode: 3 }).status).toBe(expected);
  });

  it.each([
    ["owned-healthy", null, "ok"],
    ["owned-stale", null, "ok"],
    ["legacy-owned", null, "ok"],
    ["unknown", null, "unknown"],
    ["absent", "session_absent_review_state", "warn"],
    ["foreign", "ownership_unverified", "warn"],
  ])("a session that is %s with attention %s is %s", (ownership, attention, expected) => {
    expect(session({ ownership, attention }).status).toBe(expected);
  });

  it("tells a null metric from zero", () => {
    expect(session({}).detail).toMatch(/CPU time unknown, memory unknown$/);
    expect(session({}).evidence).toEqual(PS.lifecycle[0]);
    expect(session({ liveCpuTimeMs: 0, liveRssBytes: 0 }).detail).toMatch(/CPU time 0ms, memory 0 B$/);
  });

  it.each([
    [{ ...PS, lifecycle: undefined }, /lifecycle is missing/],
    [{ ...PS, snapshotAvailable: "false" }, /snapshotAvailable is "false"/],
  ])("refuses broken report %#", expectRefused);
});

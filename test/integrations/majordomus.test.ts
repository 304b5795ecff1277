import { describe, expect, it } from "vitest";
import { writeMajordomus } from "../../src/integrations/majordomus/format.js";
import { expectRefused, NOW, outline, read, reportOf, sample, sampleText } from "./samples.js";

const HEALTH = sample("majordomus");
const execution = (members) => ({ id: "e1", capability: "health.report", state: "succeeded", ...members });

describe("reading", () => {
  it("finds the fail that unknown hides, and keeps the process apart from the repository", () => {
    expect(read(HEALTH).checks.map(({ id, status, scope }) => `${id} ${status} ${scope}`)).toEqual([
      "layer ok repository",
      "git ok repository",
      "generated-registry error repository",
      "server warn runner",
      "peers unknown runner",
    ]);
  });

  it("keeps who decided, the evidence and the findings", () => {
    const kept = { decidedBy: "generator", reproduce: ["make generate"], findings: ["registry.json differs"] };
    expect(read(HEALTH).checks[2]).toMatchObject(kept);
  });

  it.each([
    ["ok", "2026-03-02T09:30:00Z", "ok"],
    ["ok", "2026-03-02T09:29:59Z", "unknown"],
    ["ok", "2026-03-02T10:29:59+01:00", "unknown"],
    ["ok", null, "ok"],
    ["ok", "day 2999", "unknown"],
    ["warn", "2020-01-01T00:00:00Z", "warn"],
    ["fail", "2020-01-01T00:00:00Z", "error"],
  ])("%s with stale_after %s is %s", (status, stale_after, expected) => {
    const observed = { git: { ...HEALTH.observed.git, stale_after } };
    expect(outline({ ...HEALTH, checks: [{ ...HEALTH.checks[1], status }], observed })).toEqual([`git ${expected}`]);
  });

  it.each([
    ["an execution record", execution({ output: HEALTH, error: null })],
    ["an MCP tool result", { jsonrpc: "2.0", id: 1, result: { content: [], structuredContent: HEALTH } }],
    ["an MCP resource", { contents: [{ uri: "majordomus://health", text: JSON.stringify(HEALTH) }] }],
  ])("takes it out of %s", (_what, document) => {
    expect(read(document)).toEqual(read(HEALTH));
  });

  it.each([
    [{ state: "failed", error: { code: "internal", message: "no index" } }, /internal: no index/],
    [{ state: "running", output: HEALTH }, /state is running/],
  ])("an execution that did not succeed is one error (%#)", (members, detail) => {
    expect(read(execution(members)).checks).toMatchObject([{ status: "error", detail: expect.stringMatching(detail) }]);
  });

  it.each([
    [execution({}), /output is missing/],
    [execution({ capability: "index.build", output: {} }), /capability is "index.build"/],
    [{ ...HEALTH, checks: [{ ...HEALTH.checks[0], status: "error" }] }, /checks\[0\]\.status is "error"/],
    [{ ...HEALTH, observed: { git: { ...HEALTH.observed.git, stale_after: 5 } } }, /observed\.git\.stale_after is 5/],
  ])("refuses broken report %#", expectRefused);
});

describe("writing", () => {
  const written = (intake) => JSON.parse(writeMajordomus(reportOf(intake)));

  it("gives back a report byte for byte", () => {
    expect(writeMajordomus(reportOf(read(HEALTH)))).toBe(sampleText("majordomus"));
  });

  it("does not make a stale ok fresh again", () => {
    expect(written(read(HEALTH, NOW + 3_600_000))).toMatchObject({ repository: "unknown", observed: HEALTH.observed });
  });

  it("omits na, zero tallies and empty members, and keeps a detail to one line", () => {
    const checks = [
      { id: "a", status: "error", detail: "two\nlines" },
      { id: "b", status: "na", observed: { at: "", source: "" } },
    ];
    expect(written({ checks })).toStrictEqual({
      status: "fail",
      repository: "ok",
      tallies: { fail: 1 },
      checks: [{ id: "a", title: "a", status: "fail", detail: "two lines", decided_by: "test" }],
    });
  });
});

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { DoctorError } from "../../../src/errors.js";
import { forgeReader, writeForge } from "../../../src/integrations/forge/format.js";
import { toRecord } from "../../../src/report/record.js";
import { STATUSES } from "../../../src/report/status.js";
import { forAll } from "../../support/property.js";

const FEATURE = {
  name: "till",
  epic: "shop",
  currentStage: "forge-5-loop",
  nextStage: "forge-5-loop",
  verifyState: "never",
  stateBranch: "topic",
  branchMatchesState: true,
  branchReconcile: null,
  backlogPath: "specs/shop/till/backlog.json",
  backlogExists: true,
};
const LEGACY = {
  pluginRoot: { resolved: true, root: "/forge", version: "0.18.0" },
  currentBranch: "topic",
  specsDir: "specs",
  specsDirExists: true,
  configPath: "forge.config.json",
  configExists: true,
  counts: { active: 1, paused: 0, abandoned: 0 },
  features: [FEATURE],
  invalidAutoVerifyKeys: [],
  duplicateConfigKeys: [],
  rootSandbox: { isRoot: false, isSandboxSet: false, loopWillSetSandbox: false },
};

const check = (id, status, more = {}) => {
  return { id, status, severity: "advisory", detail: "seen", evidence: null, remedy: null, ...more };
};
const fix = (safety, description) => ({ remedy: { description, command: "rauf update .", safety } });
const MODERN = {
  ...LEGACY,
  checks: [
    check("runner-wired", "fail", { severity: "blocking", ...fix("local-write", "first") }),
    check("config-local-ignored", "warn", { evidence: { layer: ["local"] } }),
    check("interaction-mode", "na", fix("network", "second")),
    check("gh-available", "ok"),
  ],
  checksSummary: { ok: 1, warn: 1, fail: 1, na: 1 },
  remedyClusters: [
    {
      command: "rauf update .",
      safety: "network",
      checkIds: ["runner-wired", "interaction-mode"],
      description: "first",
    },
  ],
};

const read = (document) => forgeReader.read(document, 0);
const written = (checks) => JSON.parse(writeForge({ checks: checks.map((c) => toRecord({ detail: "", ...c })) }));

describe("reading", () => {
  it("recognises a report with either half, and nothing else", () => {
    const documents = [MODERN, LEGACY, written([]), { checks: [], counts: {} }];
    expect(documents.map(forgeReader.recognises)).toEqual([true, true, true, false]);
  });

  it("takes each check as it is, whatever the summary says", () => {
    const { checks, sections } = read({ ...MODERN, checksSummary: { ok: 4 }, novel: 1 });
    expect(checks.map(({ status }) => status)).toEqual(["error", "warn", "na", "ok"]);
    expect(checks[0]).toMatchObject({ scope: "repository", severity: "blocking", ...fix("local-write", "first") });
    expect(checks[1]).toMatchObject({
      evidence: { layer: ["local"] },
      source: { format: "forge", id: "config-local-ignored" },
    });
    expect(sections).toEqual({ forge: LEGACY });
  });

  it.each(["pass", "OK", "constructor"])("rejects the status %s", (word) => {
    expect(() => read({ ...MODERN, checks: [check("a", word)] })).toThrow(`checks[0].status is "${word}"`);
  });

  it("gives a tier that it does not know the highest", () => {
    expect(read({ ...MODERN, checks: [check("a", "warn", fix("novel", ""))] }).checks[0].remedy.safety).toBe("network");
  });

  it.each([
    [{ ...MODERN, checks: [{ id: "a", detail: "" }] }, /checks.*status/],
    [{ ...MODERN, checks: null }, /checks/],
    [{ ...LEGACY, checksSummary: { fail: 1 } }, /checks/],
    [{ pluginRoot: "/forge", features: [] }, /pluginRoot/],
    [{ pluginRoot: { resolved: true } }, /features/],
  ])("rejects broken report %#, naming the member", (document, member) => {
    expect(() => read(document)).toThrow(
      expect.objectContaining({ code: "E_REPORT", message: expect.stringMatching(member) }),
    );
  });

  it("throws nothing else", () => {
    const changes = fc.dictionary(fc.constantFrom(...Object.keys(MODERN)), fc.jsonValue({ maxDepth: 2 }));
    return forAll(fc.constantFrom(LEGACY, MODERN), changes, (base, change) => {
      try {
        expect(read({ ...base, ...change }).checks.length).toBeGreaterThan(0);
      } catch (error) {
        expect(error).toBeInstanceOf(DoctorError);
      }
    });
  });
});

describe("a report from before checks existed", () => {
  const on = (currentBranch, branchReconcile) => ({ currentBranch, features: [{ ...FEATURE, branchReconcile }] });

  it.each([
    [{}, []],
    [{ rootSandbox: undefined, duplicateConfigKeys: undefined, currentBranch: null }, []],
    [{ pluginRoot: { resolved: false, error: "lost" } }, ["plugin-root"]],
    [{ pluginRoot: { resolved: false }, checks: [] }, ["plugin-root"]],
    [{ duplicateConfigKeys: ["stack"] }, ["config-schema"]],
    [{ invalidAutoVerifyKeys: ["x"] }, ["config-schema"]],
    [{ features: [{ ...FEATURE, backlogExists: false }] }, ["backlog-present"]],
    [{ features: [{ ...FEATURE, backlogExists: false, nextStage: "forge-4-backlog" }] }, []],
    [on("main", "warn-drift"), ["branch-state git switch topic"]],
    [on("main", undefined), ["branch-state git switch topic"]],
    [
      on("mine", "adopt-current"),
      [
        "branch-state python3 /forge/scripts/forge-session.py state-branch --feature till --branch mine --specs-dir specs --epic shop",
      ],
    ],
    [
      { rootSandbox: { isRoot: true, isSandboxSet: false, loopWillSetSandbox: true } },
      ["sandbox-root export IS_SANDBOX=1"],
    ],
    [{ specsDirError: "denied", features: [] }, ["specs-dir"]],
  ])("with %j warns of %j", (change, expected) => {
    const findings = read({ ...LEGACY, ...change }).checks.filter(({ status }) => status !== "ok" && status !== "na");
    expect(findings.map(({ id, remedy }) => `${id} ${remedy?.command ?? ""}`.trim())).toEqual(expected);
    expect(findings.filter(({ status }) => status !== "warn")).toEqual([]);
  });
});

describe("writing", () => {
  it("gives back a report byte for byte", () => {
    expect(writeForge(read(MODERN))).toBe(`${JSON.stringify(MODERN, null, 2)}\n`);
  });

  it("has no legacy keys without a forge section, and counts unknown as na", () => {
    const document = written(STATUSES.map((status) => ({ id: status, status })));
    expect(Object.keys(document)).toEqual(["checks", "checksSummary", "remedyClusters"]);
    expect(document.checks.map(({ status }) => status)).toEqual(["ok", "warn", "fail", "na", "na"]);
    expect(document.checksSummary).toEqual({ ok: 1, warn: 1, fail: 1, na: 2 });
  });

  it("makes ids strict without moving one that is", () => {
    const { checks, remedyClusters } = written(
      ["a--b", "a-b", "c-"].map((id) => check(id, "warn", fix("network", ""))),
    );
    expect(checks.map(({ id }) => id)).toEqual(["a-b-2", "a-b", "c"]);
    expect(remedyClusters[0].checkIds).toEqual(["a-b-2", "a-b", "c"]);
  });

  it("keeps every error and a unique strict id for each check", () => {
    const one = fc.record({ id: fc.stringMatching(/^a[a2-]{0,3}$/), status: fc.constantFrom(...STATUSES) });
    return forAll(fc.uniqueArray(one, { selector: ({ id }) => id, minLength: 1 }), (checks) => {
      const back = read(written(checks)).checks;
      expect(back.map(({ status }) => status === "error")).toEqual(checks.map(({ status }) => status === "error"));
      const ids = back.map(({ id }) => id).filter((id) => /^[a-z][a-z0-9]*(-[a-z0-9]+)*$/.test(id));
      expect(new Set(ids).size).toBe(checks.length);
    });
  });
});

import { describe, expect, it } from "vitest";
import { LEGACY_KEYS } from "../../../src/integrations/forge/contract.js";
import { feature, gitOn, healthyHost, runOn, runWith } from "./project.js";

const WITHOUT_CART = { "specs/cart/.pipeline-state.json": undefined };
const scanned = async (...states) => (await runWith({ files: Object.assign({}, WITHOUT_CART, ...states) })).section;

describe("the feature scan", () => {
  it("puts the newest first, the undated last and ties in directory order", async () => {
    const dated = (folder, updatedAt) => feature(folder, 0, { updatedAt });
    const { features } = await scanned(
      dated("a", "March 2030"),
      dated("b", undefined),
      dated("c", "2026-01-01T12:00:00+02:00"),
      dated("c/inner", "2026-01-01T10:00:00Z"),
      dated("d", "2026-01-01T11:00:00"),
      dated("e", "1960-01-01"),
      dated("f/g/too-deep", "2030-01-01"),
    );
    expect(features.map(({ epic, name }) => [epic, name].join("/"))).toEqual(["/d", "/c", "c/inner", "/e", "/a", "/b"]);
  });

  it("counts each status, and lists only the active", async () => {
    const statuses = ["active", "paused", "paused", "abandoned", "done", null, undefined];
    const { counts, features } = await scanned(
      ...statuses.map((pipelineStatus, n) => feature(n, 0, { pipelineStatus })),
    );
    expect([counts, features.map(({ name }) => name)]).toEqual([{ active: 2, paused: 2, abandoned: 1 }, ["0", "6"]]);
  });

  it.each([
    [0, {}, "forge-1-prd", "forge-1-prd"],
    [1, { currentStage: "forge-1-prd" }, "forge-1-prd", "forge-2-tech"],
    [4, { stages: { "forge-2-tech": { status: "stale" } } }, "forge-2-tech", "forge-2-tech"],
    [5, { stages: { "forge-6-docs": { status: "skipped" } } }, "complete", null],
  ])("finds the stages after %i with %j", async (done, state, currentStage, nextStage) => {
    expect((await scanned(feature("a", done, state))).features).toMatchObject([{ currentStage, nextStage }]);
  });

  it.each([
    [0, "prd", { status: "passed" }, "none"],
    [1, "prd", { status: "passed", verifiedStageVersion: 2 }, "fresh"],
    [2, "prd", { status: "passed", verifiedStageVersion: 2 }, "never"],
    [2, "tech", { status: "passed", verifiedStageVersion: 1 }, "stale"],
    [3, "specs", { status: "findings-applied", verifiedStageVersion: 2 }, "stale"],
    [4, "backlog", { status: "findings-reported" }, "failing"],
    [5, "impl", { status: "auto-verify-pending" }, "auto-pending"],
    [6, "impl", { status: "skipped" }, "skipped"],
    [6, "impl", { status: "constructor" }, "never"],
  ])("after %i stages, forge-verify-%s %j is %s", async (done, name, entry, verifyState) => {
    const { features } = await scanned(feature("a", done, { stages: { [`forge-verify-${name}`]: entry } }));
    expect(features).toMatchObject([{ verifyState }]);
  });

  it("does not call a verification fresh when neither side has a version", async () => {
    const stages = { "forge-1-prd": { status: "complete" }, "forge-verify-prd": { status: "passed" } };
    expect((await scanned(feature("a", 0, { stages }))).features).toMatchObject([{ verifyState: "stale" }]);
  });

  it.each(["{ broken", "[]", "null"])("takes a state of %s as a new feature", async (content) => {
    const { features } = await scanned({ "specs/a/.pipeline-state.json": content });
    expect(features).toMatchObject([{ name: "a", nextStage: "forge-1-prd", stateBranch: null }]);
  });

  it("reports specs that cannot be listed", async () => {
    const list = () => {
      throw new Error("permission denied");
    };
    const { section, "backlog-present": present } = await runWith({ list });
    expect(Object.keys(section)).toEqual(LEGACY_KEYS);
    expect(section).toMatchObject({ specsDirError: "permission denied", features: [], specsDirExists: true });
    expect([present.status, present.detail]).toEqual(["na", expect.stringContaining("permission denied")]);
  });
});

describe("the legacy keys", () => {
  it("come in order", async () => {
    const { section } = await runWith();
    expect(Object.keys(section)).toEqual(LEGACY_KEYS.slice(0, 11));
    expect(Object.keys(section.features[0]).join(" ")).toBe(
      "name epic currentStage nextStage verifyState stateBranch branchMatchesState branchReconcile backlogPath backlogExists",
    );
  });

  it.each([
    ["topic", {}, true, null],
    ["", {}, null, null],
    ["main", {}, false, "warn-drift"],
    ["master", { "for-each-ref": "refs/heads/main\nrefs/heads/master\n" }, false, "adopt-current"],
    ["master", { "for-each-ref": "refs/heads/main/x\nrefs/heads/master\n" }, false, "warn-drift"],
    ["trunk", { "symbolic-ref": "refs/remotes/origin/trunk\n" }, false, "warn-drift"],
  ])("on the branch %j with %j", async (current, answers, branchMatchesState, branchReconcile) => {
    const { section } = await runWith({ programs: { git: gitOn(current, answers) } });
    expect(section.features).toMatchObject([{ branchMatchesState, branchReconcile }]);
  });

  it("spell given paths from the working directory, and ignore the config's specsDir", async () => {
    const host = healthyHost({ cwd: "/repo/app", config: { specsDir: "elsewhere" } });
    const { section } = await runOn(
      host,
      { root: "../forge", "specs-dir": "./specs/", config: "forge.config.json" },
      "/repo",
    );
    expect(section).toMatchObject({
      pluginRoot: { root: "/forge" },
      specsDir: "../specs",
      configPath: "../forge.config.json",
      configExists: true,
      features: [{ backlogPath: "../specs/cart/backlog.json", backlogExists: true }],
    });
  });
});

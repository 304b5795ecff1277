import { describe, expect, it } from "vitest";
import { FORGE_CHECKS } from "../../../src/integrations/forge/contract.js";
import { never } from "../../support/machine.js";
import { bundle, feature, gitOn, healthyHost, planOn, runnerAt, runOn, runWith, TIMED_OUT } from "./project.js";

const runner = (loopRunner, more = {}) => ({ config: { loopRunner }, ...more });
const rauf = (answer) => ({ programs: { rauf: answer } });
const marker = (content) => ({ files: { ".rauf.json": content } });
const atStage = (done, files = {}) => ({ files: { ...feature("cart", done, { branch: "topic" }), ...files } });
const NO_RUNNER = rauf(undefined);
const NO_SCHEMA = { files: { "/forge/references/forge-config-schema.json": undefined } };
const INSTALL = "warn network npm i -g rauf";

/** Per check: what differs from the healthy project, then the status, the remedy's tier and its command. */
const RULES = {
  "plugin-root": [[{ files: { "/forge/references/stage-exit-protocol.md": undefined } }, "warn global-install"]],
  "root-version-skew": [
    [{ options: {} }, "na"],
    [{ env: { FEATURE_FORGE_ROOT: "/forge/" } }, "ok"],
    [{ env: { FEATURE_FORGE_ROOT: "/other" }, files: bundle("/other") }, "ok"],
    [{ env: { CLAUDE_PLUGIN_ROOT: "/other" }, files: bundle("/other", { version: "9" }) }, "warn global-install"],
    [{ env: { FEATURE_FORGE_ROOT: "/forge", CLAUDE_PLUGIN_ROOT: "/nowhere" } }, "ok"],
    [
      { env: { FEATURE_FORGE_ROOT: "/b" }, files: { ...bundle("/forge", {}), ...bundle("/b", {}) } },
      "warn global-install",
    ],
    [{ env: { FEATURE_FORGE_ROOT: "/forge" }, files: bundle("/forge", {}) }, "ok"],
    [{ options: { root: "/nowhere" }, files: bundle(".github/feature-forge") }, "warn global-install"],
  ],
  "runner-binary": [
    [NO_RUNNER, INSTALL],
    [runner({ installHint: "Run `make rauf`" }, NO_RUNNER), "warn global-install make rauf"],
    [runner({ installHint: "See https://example.invalid" }, NO_RUNNER), "warn network"],
    [runner({ installHint: "Use `apt-get install rauf`" }, NO_RUNNER), "warn network apt-get install rauf"],
    [runner({ installHint: "Adapt the pipeline" }, NO_RUNNER), "warn global-install"],
    [runner({ installHint: 5 }, NO_RUNNER), "warn global-install"],
    [runner({ bin: "" }), "warn local-write"],
    [runner({ bin: 5 }), "warn local-write"],
    [runner({ bin: "mine" }), "warn local-write"],
    [runner({ bin: "mine" }, NO_RUNNER), "warn global-install"],
  ],
  "runner-version": [
    [NO_RUNNER, "na"],
    [runner({ versionCommand: "env {bin} version" }), "na"],
    [runner({ versionCommand: null }), "na"],
    [rauf({ exitCode: 2, stdout: '{"version":"1.2.0"}' }), "warn global-install"],
    [rauf(TIMED_OUT), "warn global-install"],
    [rauf("1.2.0"), INSTALL],
    ...["1.2.0-rc.1", "01.2.0", "1.2", 1, "0.5.99"].map((version) => [rauf(runnerAt(version)), INSTALL]),
    ...[" v0.6.0\n", "0.10.0"].map((version) => [rauf(runnerAt(version)), "ok"]),
    [runner({ minRunnerVersion: ">=1" }), "warn local-write"],
    [runner({ minRunnerVersion: ">=1" }, rauf("")), INSTALL],
  ],
  "runner-wired": [
    [runner({ preconditionFile: "" }), "na"],
    [atStage(0), "ok"],
    [atStage(2, { ".rauf.json": undefined }), "na"],
    [atStage(3, { ".rauf.json": undefined }), "warn local-write rauf install ."],
    [atStage(6, { ".rauf.json": undefined }), "warn local-write rauf install ."],
    [runner({ bin: "my rauf", preconditionFile: "x" }), "warn local-write 'my rauf' install ."],
  ],
  "runner-legacy-layout": [
    [runner({ name: "other" }, { files: { ".ralph.json": "" } }), "na"],
    [{ files: { ".ralph.json": "" } }, "warn local-write rauf migrate ."],
    [{ files: { ".ralph/state": "" }, ...NO_RUNNER }, "warn local-write rauf migrate ."],
    [{ files: { ".ralph": "" } }, "ok"],
  ],
  "runner-artifacts-stale": [
    [marker(undefined), "na"],
    [NO_RUNNER, "na"],
    [rauf(TIMED_OUT), "na"],
    [marker({ installedBy: "rauf@v1.2.0" }), "ok"],
    ...["[]", { installedBy: "1.2.0" }, { installedBy: "rauf@1.1.10" }].map((content) => [
      marker(content),
      "warn local-write rauf update .",
    ]),
    [marker({ installedBy: "rauf@1.10.0" }), INSTALL],
  ],
  "runner-profile-drift": [
    [{ config: { testCommand: " " } }, "na"],
    ...[undefined, {}, { profile: [] }, { profile: { verify: 1 } }].map((content) => [marker(content), "na"]),
    [marker({ profile: { commands: { test: "make" }, verify: " go \t test\n" } }), "ok"],
    [marker({ profile: { verify: "" } }), "warn"],
  ],
  "config-completeness": [
    [atStage(1, { "forge.config.json": undefined }), "na"],
    [atStage(2, { "forge.config.json": undefined }), "warn local-write"],
    [atStage(2, { "forge.config.json": { stack: "go" } }), "ok"],
    [atStage(3, { "forge.config.json": { stack: "go" } }), "warn local-write"],
    [{ ...atStage(6), config: { testCommand: 5 } }, "warn local-write"],
  ],
  "config-schema": [
    [{ files: { "forge.config.json": undefined } }, "na"],
    [{ config: { novel: 1 } }, "ok"],
    [{ config: { autoVerify: 1 } }, "warn local-write"],
    [{ files: { "forge.config.json": "[]", ...NO_SCHEMA.files } }, "warn local-write"],
    [{ config: { autoVerifyStages: { x: true } }, ...NO_SCHEMA }, "warn global-install"],
    [{ files: { "/forge/references/forge-config-schema.json": { type: 5 } } }, "warn global-install"],
    [{ options: {} }, "warn global-install"],
  ],
  "backlog-present": [
    [atStage(3, { "specs/cart/backlog.json": undefined }), "na"],
    [atStage(4, { "specs/cart/backlog.json": undefined }), "warn"],
    [atStage(6, { "specs/cart/backlog.json": undefined }), "warn"],
    [{ config: { backlogDir: "work" } }, "warn"],
  ],
  "backlog-valid": [
    [NO_RUNNER, "na"],
    [runner({ validateCommand: " " }), "na"],
    [atStage(5), "na"],
    [atStage(4, { "specs/cart/backlog.json": undefined }), "na"],
    [runner({ validateCommand: "{bin} check {feature}" }), "warn"],
    ...[{ exitCode: 1 }, { exitCode: 2 }, TIMED_OUT].map((answer) => [rauf(runnerAt("1.2.0", answer)), "warn"]),
    [rauf(runnerAt("1.2.0", { exitCode: 1, stdout: "[".repeat(50_000) + "]".repeat(50_000) })), "warn"],
  ],
  "branch-state": [
    [{ programs: { git: undefined } }, "na"],
    [{ programs: { git: gitOn("") } }, "na"],
    [{ programs: { git: TIMED_OUT } }, "warn"],
    [{ ...atStage(6), programs: { git: gitOn("main") } }, "na"],
    [{ programs: { git: gitOn("main") } }, "warn local-write git switch topic"],
    [
      { files: feature("cart", 1, { branch: "a;b" }), programs: { git: gitOn("main") } },
      "warn local-write git switch 'a;b'",
    ],
    [
      { programs: { git: gitOn("main", { "symbolic-ref": "refs/remotes/origin/trunk" }) } },
      "warn local-write python3 /forge/scripts/forge-session.py state-branch --feature cart --branch main --specs-dir specs",
    ],
    [{ options: {}, programs: { git: gitOn("other") } }, "warn local-write"],
  ],
  "gh-available": [
    [{ programs: { gh: undefined } }, "warn global-install"],
    [{ programs: { gh: { exitCode: 1 } } }, "warn global-install"],
    [{ programs: { gh: ([verb]) => (verb === "auth" ? { exitCode: 1 } : "") } }, "warn network gh auth login"],
  ],
  "sandbox-root": [
    [{ uid: undefined }, "na"],
    [{ uid: 0, env: { IS_SANDBOX: "" } }, "warn read-only export IS_SANDBOX=1"],
    [{ uid: 0, env: { IS_SANDBOX: "0" } }, "ok"],
  ],
};

describe.each(Object.entries(RULES))("%s", (id, cases) => {
  it.each(cases)("case %#", async (changes, expected) => {
    const { status, remedy } = (await runWith(changes))[id];
    expect([status, remedy?.safety, remedy?.command].filter(Boolean).join(" ")).toBe(expected);
  });
});

describe("the pack", () => {
  it("plans the registry in order, and starts nothing", async () => {
    const host = healthyHost();
    const { checks } = await planOn(host, { root: "/forge" });
    expect(checks.map(({ id }) => id)).toEqual(Object.keys(FORGE_CHECKS));
    for (const check of checks) {
      expect(check).toMatchObject({ timeoutMs: Infinity, unproven: { crash: "na", timeout: "warn" } });
    }
    expect(host.calls).toEqual([]);
  });

  it("passes a healthy project, with the contract's evidence keys", async () => {
    const { section: _, ...outcomes } = await runWith();
    const keys = (value) => Object.keys(value).join(" ");
    const shapes = Object.values(outcomes).map(({ status, evidence }) =>
      [status, keys(evidence), ...(evidence.features ?? []).map(keys)].join(" | "),
    );
    expect(shapes).toEqual([
      "ok | resolved root version manifest",
      "ok | ownRoot ownVersion resolvedRoot resolvedVersion envVar envRoot envVersion agree",
      "ok | bin path defaultBin customized defaultOnPath pathEntries",
      "ok | bin command required reported exitCode timedOut stdoutHead stderrHead recoveryApplySurface",
      "ok | preconditionFile exists runnerRelevant",
      "ok | runnerName ralphJson ralphDir runnerOnPath",
      "ok | preconditionFile installedBy installedVersion liveVersion",
      "ok | testCommand profileTest profileVerify matches",
      "ok | configExists features missing optionalMissing | name epic nextStage required missing remedy",
      "ok | configPath schemaPath schemaError parseError duplicateKeys invalidAutoVerifyKeys violations unknownKeys",
      "ok | features skipped | name epic nextStage backlogPath exists remedy",
      "ok | command features | name epic backlogDir exitCode valid timedOut error findingsCount findingsParsed findings stderrHead remedy",
      "ok | currentBranch defaultBranch features skippedComplete | name epic nextStage stateBranch reconcile remedy",
      "ok | path version authenticated tokenFromEnv",
      "ok | isRoot isSandboxSet loopWillSetSandbox",
      "ok | mode modeSource rung host hostArg hostSource envVar envStamp harness ancestry",
    ]);
  });

  it("makes the seven checks of the runner na without a schema", async () => {
    const skipped = Object.entries(await runWith(NO_SCHEMA)).filter(([, { status }]) => status === "na");
    const expected = Object.keys(FORGE_CHECKS).filter((id) => /^runner-|^backlog-valid/.test(id));
    expect(skipped.map(([id]) => id)).toEqual(expected);
  });

  it("gives every process 10 s, and never reads the token", async () => {
    const host = healthyHost();
    const seen = [];
    const exec = (argv, options) => {
      seen.push({ line: argv.join(" "), ...options });
      return host.exec(argv, options);
    };
    await runOn({ ...host, exec }, { root: "/forge" });
    expect([...new Set(seen.map(({ timeoutMs }) => timeoutMs))]).toEqual([10_000]);
    expect(seen.filter(({ keep }) => keep === "none").map(({ line }) => line)).toEqual(["gh auth token"]);
  });

  it("does not call a check na because the run ended", async () => {
    const host = healthyHost({ programs: { git: { end: "cancelled", exitCode: null, ending: "was cancelled" } } });
    const { checks, section } = await planOn(host, { root: "/forge" });
    const ended = AbortSignal.abort();
    await expect(checks.find(({ id }) => id === "branch-state").probe(host, ended)).rejects.toThrow();
    expect(await section(host, ended)).toMatchObject({ currentBranch: null });
  });

  it("gives the legacy keys without running a check's commands", async () => {
    const host = healthyHost({ programs: { git: gitOn("topic", { "-C": "abc1234\n" }) } });
    const section = await (await planOn(host, { root: "/forge" })).section(host, never());
    expect(section.pluginRoot).toMatchObject({ root: "/forge", version: "0.18.0", commit: "abc1234" });
    expect(new Set(host.calls.map(([program]) => program))).toEqual(new Set(["git"]));
  });

  it("runs on Windows paths", async () => {
    const outcomes = await runWith({
      platform: "windows",
      programs: { "rauf.exe": runnerAt("1.2.0"), "git.exe": gitOn("topic"), "gh.exe": "" },
    });
    const others = Object.entries(outcomes).filter(([, { status = "ok" }]) => status !== "ok");
    expect(others.map(([id]) => id)).toEqual(["sandbox-root"]);
  });
});

describe("per-feature rows", () => {
  const drifted = (branch, done = 1) => ({
    files: feature("shop/till", done, { branch }),
    programs: { git: gitOn("main") },
  });

  it("lift a remedy that they share", async () => {
    expect((await runWith(drifted("topic", 4)))["branch-state"].remedy.command).toBe("git switch topic");
  });

  it("share none at different stages, since a remedy names its stage", async () => {
    expect((await runWith(drifted("topic", 1)))["branch-state"].remedy.command).toBeNull();
  });

  it("keep different remedies to themselves", async () => {
    const { remedy, evidence } = (await runWith(drifted("other")))["branch-state"];
    expect(remedy).toMatchObject({ command: null, safety: "local-write" });
    expect(evidence.features.map((row) => row.remedy.command)).toEqual(["git switch topic", "git switch other"]);
  });

  it.each([[(findings) => findings], [(findings) => ({ findings })]])(
    "hold five findings, and the count",
    async (wrap) => {
      const findings = Array.from({ length: 7 }, (_, item) => ({ item }));
      const answer = { exitCode: 1, stdout: JSON.stringify(wrap(findings)), stderr: ` ${"x".repeat(500)}` };
      const [row] = (await runWith(rauf(runnerAt("1.2.0", answer))))["backlog-valid"].evidence.features;
      expect(row).toMatchObject({
        valid: false,
        findingsCount: 7,
        findingsParsed: true,
        stderrHead: `${"x".repeat(400)}…`,
      });
      expect(row.findings.map((text) => JSON.parse(text))).toEqual(findings.slice(0, 5));
    },
  );

  it("share one validation where they share a backlog", async () => {
    const names = ["a/cart", "b/cart", ..."cdefgh"];
    const files = Object.assign({}, ...names.map((name) => feature(name, 4)));
    for (const name of ["cart", ..."cdefgh"]) files[`work/${name}/backlog.json`] = "";
    const host = healthyHost({ files, config: { backlogDir: "./work/" } });
    expect((await runOn(host, { root: "/forge" }))["backlog-valid"].evidence.features).toHaveLength(9);
    const folders = host.calls.filter(([, verb]) => verb === "backlog").map((argv) => argv[5]);
    expect(folders.sort()).toEqual(["c", "cart", ..."defgh"].map((name) => `work/${name}`));
  });
});

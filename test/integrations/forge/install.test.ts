import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { findInstall } from "../../../src/integrations/forge/pack/install.js";
import { fakeHost } from "../../support/fake-host.js";
import { machine, posix } from "../../support/machine.js";
import { asFiles, bundle, runOn, runWith } from "./project.js";

const IN_ORDER = [
  "/own",
  "/home/me/.claude/plugins/cache/market/feature-forge/1.0.0",
  "/pi/skills/feature-forge",
  "/pi/git/host/owner/feature-forge/adapters/pi",
  "/home/me/.claude/skills/feature-forge",
  "/repo/app/.claude/skills/feature-forge",
  "/home/me/.claude/plugins/any/feature-forge",
  ...[".agents/skills", ".github", ".cursor/rules", ".gemini/extensions"].flatMap((folder) => [
    `/home/me/${folder}/feature-forge`,
    `/repo/app/${folder}/feature-forge`,
  ]),
  "/home/me/.pi/agent/skills/feature-forge",
  "/repo/app/.pi/skills/feature-forge",
  "/home/me/.pi/agent/node_modules/@garygentry/feature-forge/adapters/pi",
  "/repo/app/.pi/packages/any/feature-forge/adapters/pi",
  "/repo/.pi/skills/feature-forge",
  "/first",
  "/second",
];

describe("the install root", () => {
  it.each(IN_ORDER)("is %s when the earlier ones are incomplete", (expected) => {
    const files = Object.assign({}, ...IN_ORDER.map((root) => bundle(root)));
    for (const root of IN_ORDER.slice(0, IN_ORDER.indexOf(expected))) delete files[`${root}/scripts/forge-session.py`];
    const env = {
      HOME: "/home/me",
      PI_CODING_AGENT_DIR: "/pi",
      FEATURE_FORGE_ROOT: "/first",
      CLAUDE_PLUGIN_ROOT: "/second",
    };
    const host = fakeHost({ cwd: "/repo/app", files: asFiles(files), env });
    expect(findInstall(host, "/own")).toEqual({ bundle: "/own", resolved: expected });
  });

  it("stands for the bundle when none is given", async () => {
    const outcomes = await runWith({ options: {}, env: { FEATURE_FORGE_ROOT: "/forge" } });
    expect(outcomes["config-schema"].evidence.schemaPath).toBe("/forge/references/forge-config-schema.json");
  });

  it("names what an incomplete install lacks", async () => {
    const { section } = await runWith({ files: { "/forge/scripts/forge-session.py": undefined } });
    expect(section.pluginRoot).toEqual({ resolved: false, error: expect.stringContaining("/forge has no scripts/") });
  });

  it("takes its version from the first manifest, even one that has none", async () => {
    const { section } = await runWith({ files: { "/forge/.claude-plugin/plugin.json": "{}" } });
    expect(section.pluginRoot).toEqual({ resolved: true, root: "/forge", manifest: ".claude-plugin/plugin.json" });
  });

  it("is the cached version that was written last", () => {
    const cached = (version) => `.claude/plugins/cache/market/feature-forge/${version}`;
    const m = machine({ files: asFiles({ ...bundle(cached(1)), ...bundle(cached(2)), ...bundle(cached(3)) }) });
    for (const version of [1, 3]) fs.utimesSync(path.join(m.cwd, cached(version), ".feature-forge-bundle.json"), 1, 1);
    expect(findInstall(m.host({ HOME: m.cwd }), undefined).resolved).toBe(path.join(m.cwd, cached(2)));
  });

  it.runIf(posix)("is the same install through a link", async () => {
    const m = machine({ files: asFiles(bundle("forge", {})) });
    fs.symlinkSync("forge", path.join(m.cwd, "link"));
    const outcomes = await runOn({ ...m.host({ FEATURE_FORGE_ROOT: "link" }), parentPid: 0 }, { root: "forge" });
    expect(outcomes["root-version-skew"]).toMatchObject({ status: "ok", evidence: { envRoot: "link" } });
  });
});

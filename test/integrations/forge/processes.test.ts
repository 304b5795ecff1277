import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { FORGE_CHECKS } from "../../../src/integrations/forge/contract.js";
import { machine, posix, project } from "../../support/machine.js";
import { asFiles, bundle, feature, HEALTHY, runOn } from "./project.js";

const recording = (name, body = "") => `echo "${name} $*" >>"$HOME/calls"\n${body}`;
/** The real host, with no ancestors to read. */
const hostOf = (m) => ({ ...m.host(), parentPid: 0, uid: 0 });

describe.runIf(posix)("on a real machine", () => {
  it("runs only what the contract allows, each once, and no remedy", async () => {
    const m = machine({
      files: asFiles({
        ...bundle("forge"),
        ...HEALTHY,
        ...feature("shop/till", 4, { branch: "topic" }),
        "specs/shop/till/backlog.json": "{}",
        ".ralph.json": "",
        ".rauf.json": { installedBy: "rauf@0.1.0" },
      }),
      tools: {
        git: recording("git", 'case "$1" in branch) echo main ;; for-each-ref) echo refs/heads/main ;; esac'),
        rauf: recording("rauf", `echo '{"version":"0.2.0"}'`),
        gh: recording("gh", '[ "$1" = --version ] || { echo a-credential; echo a-credential >&2; exit 1; }'),
        ...Object.fromEntries(["npm", "python3", "bash", "make"].map((name) => [name, recording(name)])),
      },
    });
    const host = hostOf(m);
    const started = [];
    const exec = (argv, options) => {
      started.push(argv.join(" "));
      return host.exec(argv, options);
    };
    const outcomes = await runOn({ ...host, exec, shell: null, connect: null, httpGet: null }, { root: "forge" });

    expect(m.left("calls").trim().split("\n").sort()).toEqual(started.sort());
    expect(started).toEqual([
      "gh --version",
      "gh auth token",
      `git -C ${m.cwd}/forge rev-parse --short HEAD`,
      "git branch --show-current",
      "git for-each-ref --format=%(refname) refs/heads/main refs/heads/master",
      "git symbolic-ref --quiet refs/remotes/origin/HEAD",
      "rauf backlog validate . --backlog specs/cart --specs-dir specs --json",
      "rauf backlog validate . --backlog specs/shop/till --specs-dir specs --json",
      "rauf version --json",
    ]);
    expect(Object.values(outcomes).flatMap(({ remedy }) => remedy?.command ?? [])).toEqual([
      "npm i -g rauf",
      "rauf migrate .",
      "rauf update .",
      "git switch topic",
      "gh auth login",
      "export IS_SANDBOX=1",
    ]);
    expect(JSON.stringify(outcomes)).not.toContain("a-credential");
  });

  it("does not run a template that starts another program", async () => {
    const loopRunner = { versionCommand: "other {bin}", validateCommand: "{bin}2 check" };
    const m = machine({
      files: asFiles({ ...bundle("forge"), ...HEALTHY, "forge.config.json": { loopRunner } }),
      tools: { rauf: recording("rauf"), rauf2: recording("rauf2"), other: recording("other") },
    });
    const outcomes = await runOn(hostOf(m), { root: "forge" });
    expect([outcomes["runner-version"].status, outcomes["backlog-valid"].status]).toEqual(["na", "warn"]);
    expect(m.left("calls")).toBeUndefined();
  });

  it("reads branches from git itself", async () => {
    const m = machine({ files: asFiles(HEALTHY), real: ["git"], env: { GIT_CONFIG_NOSYSTEM: "1" } });
    const identity = ["-c", "user.name=t", "-c", "user.email=t@example.invalid"];
    const after = async (...args) => {
      execFileSync("git", [...identity, ...args], { cwd: m.cwd, env: m.env, stdio: "pipe" });
      const { currentBranch, defaultBranch } = (await runOn(hostOf(m), {}))["branch-state"].evidence;
      return [currentBranch, defaultBranch];
    };
    expect(await after("init", "-b", "master")).toEqual(["master", null]);
    expect(await after("commit", "--allow-empty", "-m", "first")).toEqual(["master", "master"]);
    expect(await after("branch", "main")).toEqual(["master", "main"]);
    expect(await after("symbolic-ref", "refs/remotes/origin/HEAD", "refs/remotes/origin/dev")).toEqual([
      "master",
      "dev",
    ]);
    expect(await after("switch", "--detach")).toEqual([null, "dev"]);
  });
});

it("is documented with the registry's ids and severities", () => {
  const page = fs.readFileSync(path.join(project, "docs/integrations/forge.md"), "utf8");
  const rows = [...page.matchAll(/^\| `([a-z-]+)` +\| (blocking|advisory) \|/gm)].map(([, id, severity]) => [
    id,
    severity,
  ]);
  expect(rows).toEqual(Object.entries(FORGE_CHECKS).map(([id, { severity }]) => [id, severity]));
});

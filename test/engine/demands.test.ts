// A tool or a gate that was asked for is checked, whatever else the settings say.
import { describe, expect, test } from "vitest";
import { doctor } from "../../src/library/index.js";
import { checkOf, machine, posix, prints, statuses } from "../support/machine.js";

const check = (m, options, env) => doctor({ cwd: m.cwd, env: { ...m.env, ...env }, packs: [], ...options });

describe.runIf(posix)("a demand", () => {
  test.each([
    ["nodejs@>=20, node@>=20", { "tool-nodejs": "ok", "tool-node": "error" }],
    ["node@>=20, nodejs@>=20", { "tool-node": "error", "tool-nodejs": "ok" }],
  ])("holds for each spelling in %s", async (require, expected) => {
    const m = machine({ tools: { node: prints("v16.0.0"), nodejs: prints("v20.0.0") } });
    expect(statuses(await check(m, { require }))).toEqual(expected);
  });

  test.each(["tool-nope", "tool-*", "*"])("in require outlasts a config's skip of %s", async (pattern) => {
    const config = JSON.stringify({ skip: [pattern], tools: { other: null } });
    expect((await check(machine(), { require: "nope", config })).verdict.reasons).toContain("tool-nope");
  });

  test("is not lost to a typo of a declared id that the needs pack could also give", async () => {
    const config = JSON.stringify({ checks: [{ id: "need-database", command: "exit 1" }] });
    const select = (only) => check(machine(), { config, only, packs: ["needs"] });
    await expect(select("need-databse")).rejects.toThrow('Did you mean "need-database"?');
    expect((await select("need-jq")).checks).toEqual([]);
  });

  test("in require yields to a skip that is given beside it", async () => {
    expect((await check(machine(), { require: "nope", skip: "tool-nope" })).checks).toEqual([]);
  });

  test("is not held back by a required tool that only warns, as it is by an optional one", async () => {
    const m = machine({ tools: { frob: "exec sleep 9" } });
    const gate = { id: "daemon", command: "exit 1", needs: ["tool-frob"], timeout: "10s" };
    const run = (required) =>
      check(m, { config: JSON.stringify({ tools: { frob: { required } }, checks: [gate], timeout: "100ms" }) });
    expect(statuses(await run(true))).toEqual({ "tool-frob": "warn", daemon: "error" });
    expect(statuses(await run(false))).toEqual({ "tool-frob": "warn", daemon: "na" });
  });

  test.each([
    ["command: ! true", "error"],
    ["command: ! false", "ok"],
    ["command: ! test -n 'a b'", "error"],
  ])("keeps the ! of %j", async (line, status) => {
    expect(statuses(await check(machine(), { config: `checks:\n  - id: a\n    ${line}\n` }))).toEqual({ a: status });
  });

  test.each(["! [ -f a ]", '! "./my script"'])("is refused where YAML would change the command %s", async (command) => {
    const config = `checks:\n  - id: a\n    command: ${command}\n`;
    await expect(check(machine(), { config })).rejects.toThrow("config:3: YAML would drop the !");
  });
});

describe("jobs", () => {
  const config = JSON.stringify({
    tools: { nope: { jobs: ["web-*"] }, local: { jobs: [] } },
    checks: [{ id: "token", env: "UNSET_NAME", jobs: "web-e2e, deploy" }],
  });

  test.each([
    ["api", []],
    ["web-unit", ["tool-nope"]],
    ["web-e2e", ["tool-nope", "token"]],
    [undefined, ["tool-nope", "tool-local", "token"]],
  ])("in the job %s, these fail: %j", async (GITHUB_JOB, reasons) => {
    expect((await check(machine(), { config }, { GITHUB_JOB })).verdict.reasons).toEqual(reasons);
  });

  test("a check for another job names that job", async () => {
    const report = await check(machine(), { config }, { GITHUB_JOB: "api" });
    expect(checkOf(report, "token").detail).toBe("only for the jobs web-e2e, deploy, and this is the job api");
  });

  test("require holds in every job", async () => {
    const report = await check(machine(), { config, require: "nope" }, { GITHUB_JOB: "api" });
    expect(report.verdict.reasons).toEqual(["tool-nope"]);
  });
});

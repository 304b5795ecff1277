import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { MONITOR_TOOLS } from "../../src/integrations/monitor/contract.js";
import { checkOf, cli, cliJson, machine, posix, prints, statuses } from "../support/machine.js";
import { hackReport, mergedOf, record, reportOf } from "../support/reports.js";

const saved = (files) =>
  machine({
    files: Object.fromEntries(
      Object.entries(files).map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value)]),
    ),
  });
const monitor = {
  ...Object.fromEntries(MONITOR_TOOLS.map(({ key }) => [key, { available: true }])),
  tmux: { available: true, version: "tmux 3.3a" },
  tinyvault: { available: false },
};

describe("report", () => {
  test("takes globs, commas and braces, each file once, and passes over its own output", async () => {
    const m = saved({
      "a.json": hackReport(["a", "ok"]),
      "b.json": hackReport(["b", "warn"]),
      "out.json": "stale",
      ".github/doctor.yml": "broken: [",
    });
    const r = await cliJson(m, ["report", "{a,b}.json, *.json", "./a.json", "--output", "out.json"]);
    expect([r.code, statuses(r.report)]).toEqual([0, { a: "ok", b: "warn" }]);
  });

  test("lets a name that is an id keep it, and no id spell a secret", async () => {
    const m = saved({ "r.json": hackReport(["dns a", "error"], ["dns-a", "ok"], ["login hunter2hunter2", "ok"]) });
    const r = await cliJson(m, ["report", "r.json", "--skip", "dns-a"], { env: { API_KEY: "hunter2hunter2" } });
    expect([r.code, statuses(r.report)]).toEqual([1, { "dns-a-2": "error", login: "ok" }]);
    expect(r.stdout).not.toContain("hunter2");
  });

  test.each([
    [["--require", "tmux@>=3.3"], 0, "tool-tmux", "ok"],
    [["--require", "tmux@>=3.4"], 1, "tool-tmux", "error"],
    [["--optional", "tmux@>=3.4"], 0, "tool-tmux", "warn"],
    [["--require", "codemap@>=1"], 1, "tool-codemap", "error"],
    [["--require", "tvault", "--only", "tool-tmux"], 1, "tool-tinyvault", "error"],
    [["--require", "tmuxx"], 1, "tool-tmuxx", "error"],
    [["--strict"], 1, "tool-tinyvault", "error"],
  ])("holds listed tools to %j", async (flags, code, id, status) => {
    const r = await cliJson(saved({ "m.json": monitor }), ["report", "m.json", ...flags]);
    expect([r.code, checkOf(r.report, id).status]).toEqual([code, status]);
  });

  test("gives one error for a failure, whatever is selected or required", async () => {
    const m = saved({ "r.json": { ok: false, error: { code: "E_X", message: "no" } } });
    const r = await cliJson(m, ["report", "r.json", "--only", "dns", "--require", "docker"]);
    expect([r.code, statuses(r.report)]).toEqual([1, { "report-failed": "error" }]);
  });

  test("refuses --strict for a merged report, whose legs it would not reach", async () => {
    const m = saved({ "all.json": mergedOf([reportOf([record("tool-jq", "warn")], { versions: { jq: null } })]) });
    const r = await cli(m, ["report", "all.json", "--strict"]);
    expect([r.code, r.stderr]).toEqual([2, expect.stringContaining("promote tool-*")]);
  });

  test("refuses a selector that matches nothing in the report", async () => {
    const r = await cli(saved({ "r.json": hackReport(["dns", "warn"]) }), ["report", "r.json", "--promote", "dsn"]);
    expect([r.code, r.stderr]).toEqual([2, expect.stringContaining('Did you mean "dns"')]);
  });

  test("fails at the deadline when a pipe gives no report", async () => {
    const r = await cliJson(machine(), ["report", "-", "--deadline", "200ms"], { input: null });
    expect([r.code, statuses(r.report)]).toEqual([1, { "report-missing": "error" }]);
  });

  test.runIf(posix)(
    "reads our own report back whole, and makes its optional tools required under --strict",
    async () => {
      const m = machine({ tools: { git: prints("git version 2.43.0") } });
      const first = await cli(m, ["--optional", "git@>=3", "--label", "there", "--output", "d.json", "--json"]);
      expect((await cli(m, ["report", "d.json", "--json"])).stdout).toBe(first.stdout);
      const strict = await cliJson(m, ["report", "d.json", "--strict"]);
      expect([first.code, strict.code, checkOf(strict.report, "tool-git").severity]).toEqual([0, 1, "blocking"]);
    },
  );
});

test.runIf(posix).each([
  ["exit 127", 1, "error"],
  ["kill -9 $$", 1, "error"],
  ["sleep 300", 0, "warn"],
  ["echo hello", 0, "ok"],
])("report holds a tool that only a pin looked at, and that does %j, as check would", async (node, code, status) => {
  const m = machine({ tools: { node }, files: { ".nvmrc": "20\n" } });
  await cli(m, ["--output", "d.json", "--timeout", node.startsWith("sleep") ? "200ms" : "10s"]);
  const r = await cliJson(m, ["report", "d.json", "--require", "node"]);
  expect([r.code, checkOf(r.report, "tool-node").status]).toEqual([code, status]);
});

describe("merge", () => {
  const drifted = reportOf([record("drift-cmake", "warn")], { label: "a" });
  const clean = reportOf([record("x", "ok")], { label: "b", versions: { git: "2.43.0" } });

  test("leaves out a merged report, and says so", async () => {
    const r = await cli(saved({ "a.json": drifted, "all.json": mergedOf([drifted, clean]) }), [
      "merge",
      "*.json",
      "--expect-legs",
      "2",
    ]);
    expect([r.code, r.stdout, r.stderr]).toEqual([
      1,
      expect.stringContaining("1 of the 2 legs"),
      expect.stringContaining("all.json is itself merged"),
    ]);
  });

  test.each([
    [[], 0],
    [["--promote", "drift-*"], 1],
    [["--promote", "drift-cmake"], 1],
    [["--promote", "leg-a"], 1],
    [["--promote", "drift-git, pin-git, path-git"], 0],
    [["--promote", "image-*"], 0],
    [["--fail-on", "warn"], 1],
    [["--fail-on", "warn", "--skip", "leg-a"], 0],
    [["--skip", "report-cancelled"], 0],
    [["--expect-legs", "3", "--only", "leg-*"], 1],
    [["--expect-legs", "3", "--skip", "legs-missing"], 0],
    [["--skip", "leg-c"], 2],
  ])("with %j exits %i", async (flags, code) => {
    expect(
      (await cli(saved({ "a.json": drifted, "b.json": clean }), ["merge", "a.json", "b.json", ...flags])).code,
    ).toBe(code);
  });

  test.each(["#2.json", "- 2.json"])("takes the argument %j for a file, not for a list's syntax", async (name) => {
    const r = await cli(saved({ "a.json": clean, [name]: reportOf([record("x", "error")]) }), [
      "merge",
      "a.json",
      "--",
      name,
    ]);
    expect([r.code, r.stdout]).toEqual([1, expect.stringContaining("1 of 2 legs")]);
  });

  test.each(["", '{"schemaVersion":1,"checks":[', hackReport(["a", "ok"])])(
    "is exit 2 when one file holds %j",
    async (text) => {
      const r = await cli(saved({ "a.json": clean, "b.json": text }), ["merge", "a.json", "b.json"]);
      expect([r.code, r.stderr]).toEqual([2, expect.stringContaining("b.json")]);
    },
  );
});

describe("diff and --baseline", () => {
  const old = reportOf([record("db", "ok")], { versions: { cmake: "3.31.6" } });
  const current = reportOf([record("db", "error")], { versions: { cmake: "4.0.0" } });

  test("diff fails for no change by itself, nor for a failure in either report", async () => {
    const m = saved({ "old.json": old, "new.json": current });
    const r = await cli(m, ["diff", "old.json", "new.json"]);
    expect([r.code, r.stdout]).toEqual([
      0,
      expect.stringMatching(/cmake 3\.31\.6 → 4\.0\.0\n +check: db ok → error\n/),
    ]);
    expect((await cli(m, ["diff", "old.json", "new.json", "--promote", "drift-cmake"])).code).toBe(1);
    expect((await cli(m, ["diff", "old.json", "old.json"])).stdout).toContain("Passed: no change since the baseline");
  });

  test("a merged report stands for its leg of the same label", async () => {
    const m = saved({ "all.json": mergedOf([old, { ...current, label: "other" }]), "new.json": current });
    expect((await cliJson(m, ["diff", "all.json", "new.json"])).report.drift.changes).toHaveLength(2);
    expect((await cliJson(m, ["report", "new.json", "--baseline", "all.json"])).report.drift.changes).toHaveLength(2);
    expect((await cli(m, ["--baseline", "all.json", "--label", "third"])).stderr).toMatch(
      /no leg "third", only build, other/,
    );
    expect((await cli(m, ["diff", "all.json", "all.json", "--label", "other"])).code).toBe(0);
  });

  test.runIf(posix)("the baseline may be the output, and only drift-NAME asks the tool", async () => {
    const m = machine({
      tools: { cmake: prints("cmake version 4.0.0") },
      files: { "d.json": JSON.stringify(old), ".github/doctor.yml": "tools: { cmake: , jq: }" },
    });
    const r = await cliJson(m, ["--baseline", "d.json", "--output", "d.json", "--only", "drift-cmake"]);
    expect(statuses(r.report)).toEqual({ "tool-cmake": "ok", "drift-cmake": "warn" });
    expect(fs.readFileSync(path.join(m.cwd, "d.json"), "utf8")).toBe(r.stdout);
  });
});

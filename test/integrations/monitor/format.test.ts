import { describe, expect, it } from "vitest";
import { writeMonitor } from "../../../src/integrations/monitor/write.js";
import { expectRefused, outline, read, reportOf, sample, sampleText } from "../samples.js";

const REPORT = sample("monitor");
const { code_intel: _intel, binaries: _binaries, ...OLDER } = REPORT;

describe("reading", () => {
  const health = (tool, members) =>
    read({ ...OLDER, code_intel: { [tool]: { tool, path: `/usr/bin/${tool}`, ...members } } }).checks.at(-1);

  it("warns of a missing tool, an unusable index and a hidden copy, but not of a link", () => {
    expect(outline(REPORT).filter((line) => !line.endsWith(" ok"))).toEqual([
      "tool-fcheap warn",
      "tool-cairntrace warn",
      "code-intel-vecgrep warn",
      "binary-glyph warn",
      "binary-cairn na",
    ]);
  });

  it("takes an older report of only the nine tools", () => {
    expect(outline(OLDER)).toEqual(outline(REPORT).slice(0, 9));
  });

  it("lists the nine with monitor's two aliases", () => {
    const { tools } = read(REPORT);
    expect(tools.map(({ name }) => name)).toEqual(Object.keys(OLDER));
    expect(tools.flatMap(({ aliases = [] }) => aliases)).toEqual(["tvault", "glyph"]);
  });

  it.each([
    ["codemap", { state: "not_indexed" }, "codemap index"],
    ["vecgrep", { state: "not_indexed", recovery: "vecgrep init, then index" }, "vecgrep init && vecgrep index"],
    ["codemap", { state: "index_corrupt", recovery: "back it up, then reindex" }, null],
    ["vecgrep", { state: "unavailable", path: undefined }, "brew install abdul-hamid-achik/tap/vecgrep"],
    ["codemap", { state: "novel" }, undefined],
    ["treesit", { state: "not_indexed" }, undefined],
  ])("%s with %j warns, with the command %s", (tool, members, command) => {
    const { status, remedy } = health(tool, members);
    expect([status, remedy?.command]).toEqual(["warn", command]);
  });

  it.each([
    { state: "schema_skew" },
    { state: "index_corrupt", detail: "schema v12 is newer than this codemap (supports v11)" },
  ])("never advises a reindex for %j", (members) => {
    const { remedy } = health("codemap", { ...members, recovery: "codemap index --reindex" });
    expect(remedy).toMatchObject({
      description: expect.stringMatching(/do not reindex/),
      command: expect.stringMatching(/^go install/),
    });
  });

  it.each([
    [{ ...REPORT, tmux: undefined }, /tmux is missing/],
    [{ ...REPORT, tmux: { available: "false" } }, /tmux\.available is "false"/],
    [{ ...REPORT, code_intel: { codemap: {} } }, /code_intel\.codemap\.state is missing/],
    [{ ...REPORT, binaries: { other_binaries: [{ name: "glyph" }] } }, /other_binaries\[0\]\.available is missing/],
  ])("refuses broken report %#", expectRefused);
});

describe("writing", () => {
  const written = (document) => writeMonitor(reportOf(read(document)));

  it("gives back a report byte for byte", () => {
    expect(written(REPORT)).toBe(sampleText("monitor"));
  });

  it("restores the order of members, and adds none", () => {
    const backwards = (_key, value) =>
      value?.constructor === Object ? Object.fromEntries(Object.entries({ ...value, novel: 1 }).reverse()) : value;
    expect(written(JSON.parse(sampleText("monitor"), backwards))).toBe(sampleText("monitor"));
  });

  it("claims nothing about the indexes of an older report", () => {
    const document = JSON.parse(written(OLDER));
    expect(Object.keys(document)).toEqual(Object.keys(REPORT));
    expect(document.code_intel.codemap).toMatchObject({
      state: "unavailable",
      detail: expect.stringMatching(/^not checked/),
    });
    expect(document.binaries).toEqual({ self: { version: "1.0.0" }, other_binaries: [] });
  });

  it("needs monitor's checks", () => {
    const refusal = { code: "E_USAGE", message: expect.stringContaining("--pack monitor") };
    expect(() => written(sample("colibri"))).toThrow(expect.objectContaining(refusal));
  });
});

import { describe, expect, test } from "vitest";
import { getErrorMessage } from "../../src/errors.js";
import { groupBy } from "../../src/group-by.js";
import { listFoldersUp, toPathFromRoot } from "../../src/host/paths.js";
import { formatJson, getOwn } from "../../src/parsing/json.js";
import { compareVersionNumbers, parseVersionNumbers } from "../../src/parsing/version-numbers.js";
import { formatCommand, formatCount, formatList } from "../../src/wording/phrases.js";
import { keepEnd, keepStart, shortenToLine, stripControlCodes } from "../../src/wording/shorten.js";
import { suggestNearest } from "../../src/wording/suggest.js";
import { formatDuration, formatSize, parseDuration, parseSize } from "../../src/wording/units.js";
import { machine, posix } from "../support/machine.js";
import { forAll, hostileText } from "../support/property.js";

describe("excerpts", () => {
  test("colours, links and control characters go", () => {
    expect(stripControlCodes("\x1b[1;31ma\x1b[m\x1b]8;;url\x07b\x00\u202e\r\nc\rd\te")).toBe("ab\nc\nd\te");
  });

  test("a cut is marked, and lands between words where it can", () => {
    const cuts = [
      keepStart("one two three", 9),
      keepEnd("one two three", 7),
      keepStart("abcdef", 3),
      keepStart("abc", 3),
    ];
    expect(cuts).toEqual(["one two…", "…three", "abc…", "abc"]);
  });

  test("a cut does not split a character", () => {
    expect([keepStart("😀😀", 3), keepEnd("😀😀", 3)]).toEqual(["😀…", "…😀"]);
  });

  test("any text becomes one short line", () =>
    forAll(hostileText, (text) => expect(shortenToLine(text, 20)).toMatch(/^[^\p{Cc}\u2028]{0,21}$/u)));
});

describe("units", () => {
  test.each([
    ...Object.entries({ 10: 10_000, ".5": 500, "300ms": 300, "1m30s": 90_000, "2 Minutes": 120_000, "1h": 3_600_000 }),
    ["9999h", 2 ** 31 - 1],
    ...["", "0", "-1", "1e3", "1.2.3", "1m30", "5 days", "s"].map((text) => [text, undefined]),
  ])("the time %j is %s", (text, ms) => expect(parseDuration(text)).toBe(ms));

  test.each([
    ...Object.entries({ "10GB": 1e10, "1.5 g": 1.5e9, "2GiB": 2 ** 31, "1Mi": 2 ** 20, "7B": 7 }),
    ...["10", "GB", "-1GB", "1,5GB", "1iB"].map((text) => [text, undefined]),
  ])("the size %j is %s", (text, bytes) => expect(parseSize(text)).toBe(bytes));

  test("they are shown briefly", () => {
    expect([300, 1500, 90_000, 300_000].map(formatDuration)).toEqual(["300ms", "1.5s", "90s", "5m"]);
    expect([0, 999, 1_250_000_000, 9e14].map(formatSize)).toEqual(["0 B", "999 B", "1.3 GB", "900 TB"]);
  });
});

test.each([
  ["linux", "/repo/a", "/repo", "b.md", "a/b.md"],
  ["linux", "/repo", "/repo", ".", "."],
  ["linux", "/repo", "/repo", "..a", "..a"],
  ["linux", "/repo", "/repo", "../repo2/a", "/repo2/a"],
  ["windows", "C:\\repo", "c:\\repo", "a\\b.md", "a/b.md"],
  ["windows", "C:\\repo", "C:\\repo", "D:\\a", "D:\\a"],
])("on %s in %s under %s, %s is shown as %s", (platform, cwd, root, path, shown) => {
  expect(toPathFromRoot({ platform, cwd }, root, path)).toBe(shown);
});

test("the folders above end at the root, or at the top", () => {
  expect(listFoldersUp({ platform: "linux" }, "/a/b/c", "/a/b")).toEqual(["/a/b/c", "/a/b"]);
  expect(listFoldersUp({ platform: "windows" }, "C:\\a", "D:\\")).toEqual(["C:\\a", "C:\\"]);
});

test("the nearest word ignores case, and counts a swap as one edit", () => {
  expect(suggestNearest("TOOL-GTI", ["tool-go", "tool-git"])).toBe(' Did you mean "tool-git"?');
  expect(suggestNearest("a", [])).toBe("");
});

test("printed JSON reads back the same, and holds no command for a runner", () =>
  forAll(hostileText, (text) => {
    expect(JSON.parse(formatJson({ text }))).toEqual({ text });
    expect(formatJson({ text })).not.toContain("##[");
  }));

test("a name from outside reaches no prototype", () => {
  expect([getOwn({ a: 1 }, "a"), getOwn({}, "constructor"), getOwn(undefined, "a")]).toEqual([1, undefined, undefined]);
});

test("whatever was thrown has words", () => {
  const thrown = [
    new Error("a"),
    Object.assign(new Error(), { code: "EPIPE" }),
    new TypeError(),
    7,
    Object.create(null),
  ];
  expect(thrown.map(getErrorMessage)).toEqual(["a", "EPIPE", "TypeError", "7", "a value that cannot be shown"]);
});

test("versions compare by their numbers", () => {
  expect(parseVersionNumbers("v2.47.1.windows.1")).toEqual([2, 47, 1]);
  expect(parseVersionNumbers("1.8.0_392", true)).toEqual([8, 0, 392]);
  expect([compareVersionNumbers([3, 10], [3, 9, 9]), compareVersionNumbers([1], [1, 0])]).toEqual([1, 0]);
});

test("counts, lists and groups", () => {
  expect([formatCount(1, "file"), formatCount(100_000, "copy", "copies")]).toEqual(["1 file", "100,000 copies"]);
  expect([formatList(["a", "b"], 2), formatList(["a", "b", "c"], 1)]).toEqual(["a, b", "a and 2 more"]);
  expect([...groupBy(["bb", "a", "cc"], ({ length }) => length).values()]).toEqual([["bb", "cc"], ["a"]]);
});

test.runIf(posix)("a shell reads a command line back as its words", async () => {
  const words = ["a b", "", "it's", "$HOME", "*", "~", "`x`", "a\\b", "--flag=1"];
  const { stdout } = await machine()
    .host()
    .shell(formatCommand(["printf", "%s\\n", ...words]));
  expect(stdout).toBe(`${words.join("\n")}\n`);
});

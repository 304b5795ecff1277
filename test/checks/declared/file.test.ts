import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { fakeHost } from "../../support/fake-host.js";
import { machine, never, posix } from "../../support/machine.js";
import { forAll, textOf } from "../../support/property.js";
import { build, probe, timeLimit } from "./run.js";

const onPage = (content, rules) => probe(fakeHost({ files: { "a.md": content } }), { file: "a.md", ...rules });
const inTree = (files, entry, signal) => probe(machine({ files }).host(), entry, signal);
const page = "---\ntitle: Größe\nparent:\n---\n\nIt never throws.\nrss_mb (soon)\n---\n";

describe("content", () => {
  test.each([
    { contains: ["never throws", "(soon)", "Größe", "throws.\nrss"] },
    { contains: "never throws", forbids: "a.b", frontmatter: "title" },
    { contains: [{ regex: "^It .*\\.$" }, { regex: "(?i)^RSS" }, { regex: "never[[:space:]]throws" }] },
    {
      contains: [
        { regex: "^---$", count: "2", head: "4" },
        { regex: "^---$", count: "3" },
      ],
    },
    {
      contains: [
        { regex: "^$", count: "1" },
        { text: "r", count: "4" },
        { text: "absent", count: "0" },
      ],
    },
    { forbids: [{ text: "rss_mb", head: "6" }, { regex: "^parent:\\s*\\S" }, { regex: "throws[^x]+rss" }] },
    { frontmatter: ["title", "parent"] },
  ])("%j passes", async (rules) => {
    expect(await onPage(page, rules)).toMatchObject({ status: "ok" });
  });

  test.each([
    [{ contains: ["Never"] }, 'a.md does not contain "Never"', undefined],
    [{ contains: [{ text: "rss", head: "6" }] }, 'a.md does not contain "rss" within its first 6 lines', undefined],
    [{ contains: [{ regex: "^parent:\\s*\\S" }] }, "a.md does not contain /^parent:\\s*\\S/", undefined],
    [{ contains: [{ regex: "^---$", count: "2" }] }, "a.md:8 has /^---$/ on 3 lines, not on 2", 8],
    [{ contains: [{ text: "---", count: "4" }] }, 'a.md has "---" on 3 lines, not on 4', undefined],
    [{ forbids: ["(soon)"] }, 'a.md:7 has the forbidden text "(soon)"', 7],
    [{ forbids: [{ regex: "heap_mb|rss_mb" }] }, 'a.md:7 has the forbidden text "rss_mb"', 7],
    [{ forbids: [{ regex: "^\\s*It" }] }, 'a.md:6 has the forbidden text "It"', 6],
    [{ forbids: [{ regex: "rss_\\w+" }] }, "a.md:7 has the forbidden pattern /rss_\\w+/", 7],
    [{ forbids: [{ regex: "never[\\s\\S]*soon" }] }, "a.md:6 has the forbidden pattern /never[\\s\\S]*soon/", 6],
    [{ frontmatter: ["title", "tags", "constructor"] }, "a.md:1 lacks the front matter keys tags, constructor", 1],
  ])("%j fails", async (rules, detail, line) => {
    const outcome = await onPage(page, rules);
    expect([outcome.status, outcome.detail, outcome.location]).toEqual(["error", detail, { file: "a.md", line }]);
  });

  test.each([
    ["Latin-1", Buffer.from(page, "latin1"), "Größe", "cannot be searched"],
    ["Latin-1", Buffer.from(page, "latin1"), "rss_mb", "has the forbidden"],
    ["UTF-16 without a BOM", Buffer.from(page, "utf16le"), "rss_mb", "cannot be searched"],
  ])("a page saved as %s never passes for want of decoding (%#)", async (_, content, forbids, words) => {
    expect((await inTree({ "a.md": content }, { file: "a.md", forbids })).detail).toContain(words);
  });

  test.each([
    ["CRLF", page.replaceAll("\n", "\r\n")],
    ["a BOM", `\ufeff${page}`],
    ["UTF-16", Buffer.from(`\ufeff${page}`, "utf16le")],
  ])("a page saved with %s means the same", async (_, content) => {
    const rules = { contains: [{ regex: "Größe$" }], forbids: ["rss_mb"], frontmatter: ["title"] };
    expect((await inTree({ "a.md": content }, { file: "a.md", ...rules })).detail).toMatch(/^a.md:7 .*"rss_mb"$/);
  });

  test("every problem is listed, and the first with a line is the location", async () => {
    const files = { "a.md": "fine", "b.md": "must\nTODO TODO\n\nTODO" };
    expect(await inTree(files, { file: "*.md", contains: ["must"], forbids: ["TODO"] })).toMatchObject({
      detail: 'b.md:2 has the forbidden text "TODO" (3 problems in 2 files)',
      findings: [
        expect.stringMatching(/^a.md does/),
        expect.stringMatching(/^b.md:2/),
        expect.stringMatching(/^b.md:4/),
      ],
      location: { file: "b.md", line: 2 },
    });
  });

  test("an empty file has no lines", async () => {
    expect(await onPage("", { forbids: [{ regex: "^$" }] })).toMatchObject({ status: "ok" });
    expect(await onPage("", { contains: [{ regex: ".*" }] })).toMatchObject({ status: "error" });
  });
});

describe("front matter", () => {
  test.each([
    ["title: a\n", "no front matter"],
    ["\n---\ntitle: a\n---\n", "no front matter"],
    ["---\ntitle: a\n", "no --- line closes"],
    ["---\n---\ntitle: a\n", "lacks"],
    ["---\nseo:\n  title: a\n# title: b\n---\n", "lacks"],
    ["---\n- title\n---\n", "lacks"],
    ["---\ntitle: a: b\n---\n", "not valid YAML"],
    ["---\ntitle: a\ntitle: b\n---\n", "repeats the front matter key title"],
    [`---\ntitle: ${"[".repeat(60_000)}\n---\n`, "not valid YAML"],
    [`---\n${"title: a\n".repeat(100_000)}---\n`, "within 64 KiB"],
  ])("fails (%#)", async (content, words) => {
    expect((await onPage(content, { frontmatter: ["title"] })).detail).toContain(words);
  });

  test.each(['--- \n"title": a\n---', "---\n{ title: a }\n...\n", "---\na: &x b\ntitle: *x\n---\n"])(
    "%j passes",
    async (content) => expect(await onPage(content, { frontmatter: ["title"] })).toMatchObject({ status: "ok" }),
  );

  test("no text makes it throw, or pass without the key", () =>
    forAll(textOf("---\n", "\n", ": ", "a", "[", "{", "&a ", "*a", "? ", "- ", "!!binary ", '"', "|"), async (text) => {
      expect((await onPage(`---\n${text}\n---\n`, { frontmatter: ["title"] })).status).toBe("error");
    }));
});

describe("paths", () => {
  const files = { "docs/a.md": "", "docs/old/b.md": "TODO", "app/[id]/page.tsx": "", "app/i/page.tsx": "TODO" };

  test.each([
    [{ file: "docs" }, "ok", "docs exists"],
    [{ file: "docs/**/*.md" }, "ok", "each of 2 files exists"],
    [{ file: ["docs/a.md", "docs/*.md"] }, "ok", "docs/a.md exists"],
    [{ file: "app/[id]/page.tsx", forbids: "TODO" }, "ok", "app/[id]/page.tsx has nothing forbidden"],
    [{ file: ["docs/**", "!docs/old/**", "!absent"], forbids: "TODO" }, "ok", "docs/a.md has nothing forbidden"],
    [{ file: "absent.md", forbids: "TODO" }, "error", "absent.md does not exist"],
    [{ file: ["docs/a.md", "*.txt"], forbids: "TODO" }, "error", "*.txt matches no file"],
    [{ file: "!docs/a.md" }, "error", "!docs/a.md leaves no file to check"],
    [{ file: "docs", forbids: "TODO" }, "error", "docs cannot be searched: it is a folder"],
  ])("%j is %s", async (entry, status, detail) => {
    expect(await inTree(files, entry)).toMatchObject({ status, detail });
  });

  test("paths start at the config's folder, and locations at the repository's root", async () => {
    const m = machine({ files });
    const check = build({ file: "old/*.md", forbids: "TODO" }, path.join(m.cwd, "docs"), m.cwd);
    expect(check.scope).toBe("repository");
    expect((await check.probe(m.host(), never())).location).toEqual({ file: "docs/old/b.md", line: 1 });
  });
});

describe("limits", () => {
  test("a huge file exists, but is not passed unread", async () => {
    const m = machine({ files: { big: "" } });
    fs.truncateSync(path.join(m.cwd, "big"), 40 * 2 ** 20);
    expect(await probe(m.host(), { file: "big" })).toMatchObject({ status: "ok" });
    expect((await probe(m.host(), { file: "big", forbids: "x" })).detail).toMatch(/searched: .* limit of 32 MiB/);
  });

  test("a large file is searched to its end", async () => {
    const big = `${"a line\n".repeat(1_000_000)}TODO`;
    expect((await inTree({ big }, { file: "big", forbids: [{ regex: "^TODO$" }] })).location.line).toBe(1_000_001);
  });

  test("a binary file is searched like any other", async () => {
    const blob = Buffer.concat([Buffer.from([0x89, 0x50, 0, 0, 0xff]), Buffer.from("TODO")]);
    expect((await inTree({ blob }, { file: "blob", forbids: "TODO" })).detail).toContain("forbidden");
  });

  test.runIf(posix)("a FIFO is not waited for", async () => {
    const m = machine();
    execFileSync("mkfifo", [path.join(m.cwd, "pipe")]);
    expect((await probe(m.host(), { file: "pipe", forbids: "x" })).detail).toContain("not a regular file");
  });

  test("a pattern that never finishes is named, and is no pass", async () => {
    const files = Object.fromEntries(Array.from({ length: 200 }, (_, n) => [`${n}.txt`, `${"a".repeat(60)}!`]));
    const host = machine({ files }).host();
    const { signal, expire } = timeLimit();
    const match = (...args) => {
      setTimeout(expire, 200);
      return host.match(...args);
    };
    const entry = { file: "*.txt", forbids: [{ regex: "^(a+)+$" }] };
    const { status, detail } = await probe({ ...host, match }, entry, signal);
    expect([status, detail]).toEqual(["error", expect.stringContaining("/^(a+)+$/: timed out after 1s")]);
  });

  test("thousands of files are all searched, and the findings are bounded", async () => {
    const files = Object.fromEntries(Array.from({ length: 2000 }, (_, n) => [`d${n % 20}/${n}.md`, "TODO\nTODO\n"]));
    const { findings, evidence, detail } = await inTree(files, { file: "**/*.md", forbids: [{ regex: "TO+DO" }] });
    expect([findings.length, evidence]).toEqual([50, { files: 2000, failing: 2000 }]);
    expect(detail).toContain("more than 50 problems in 2,000 files");
  });

  test("a search that is cut short says how far it got", async () => {
    const files = Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`${n}.md`, "fine"]));
    const { signal, expire } = timeLimit();
    const host = { ...machine({ files }).host(), sleep: async () => expire() };
    expect(await probe(host, { file: "*.md", forbids: "TODO" }, signal)).toMatchObject({
      status: "error",
      detail: "*.md was searched in only 128 of 300 files: timed out after 1s",
    });
  });
});

import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { findFiles } from "../../src/host/glob.js";
import { timeLimit } from "../checks/declared/run.js";
import { machine, posix } from "../support/machine.js";

const names = ["b.md", "a.md", "c.txt", ".hidden/d.md", "docs/e.md", "node_modules/x/f.md"];
const odd = ["app/(auth)/g.tsx", "app/auth/h.tsx", "app/[id]/i.tsx", "app/c++/j.tsx"];
const tree = () => machine({ files: Object.fromEntries([...names, ...odd].map((name) => [name, ""])) }).cwd;

test.each([
  ["*.md", ["a.md", "b.md"]],
  ["./**/*.md", ["a.md", "b.md", "docs/e.md"]],
  ["[ac].{md,txt}", ["a.md", "c.txt"]],
  ["{*.a,*.b,*.c,*.d,*.e,*.txt}", ["c.txt"]],
  [".hidden/*", [".hidden/d.md"]],
  ["node_modules/**/*.md", ["node_modules/x/f.md"]],
  ["app/(auth)/*.tsx", ["app/(auth)/g.tsx"]],
  ["app/[id]/*.tsx", ["app/[id]/i.tsx"]],
  ["**/c++/*", ["app/c++/j.tsx"]],
  ["docs", []],
  ["absent/**", []],
])("%s", async (pattern, files) => {
  expect(await findFiles(pattern, tree())).toEqual(files);
});

test("a pattern may be absolute, or start above the base", async () => {
  const cwd = tree();
  const absolute = await findFiles(path.join(cwd, "docs", "*.md"), path.join(cwd, "app"));
  expect(absolute.map((file) => path.resolve(file))).toEqual([path.join(cwd, "docs", "e.md")]);
  expect(await findFiles("../*.txt", path.join(cwd, "docs"))).toEqual(["../c.txt"]);
});

test("the base's own name is no pattern", async () => {
  const cwd = tree();
  for (const [folder, name] of [
    ["(auth)", "g.tsx"],
    ["[id]", "i.tsx"],
    ["c++", "j.tsx"],
  ]) {
    const base = path.join(cwd, "app", folder);
    expect(await findFiles("*.tsx", base)).toEqual([name]);
    expect(await findFiles(path.join(base, "*.tsx"), base)).toHaveLength(1);
  }
});

test.runIf(posix)("links are followed, but not in circles", async () => {
  const cwd = tree();
  fs.symlinkSync("../a.md", path.join(cwd, "docs/link.md"));
  fs.symlinkSync(".", path.join(cwd, "docs/loop"));
  const files = await findFiles("docs/**/*.md", cwd);
  expect(files.filter((file) => !/^docs\/loop\/\w+\.md$/.test(file))).toEqual(["docs/e.md", "docs/link.md"]);
});

test.runIf(posix && process.getuid() !== 0)("a folder that cannot be listed is not taken for empty", async () => {
  const cwd = tree();
  fs.mkdirSync(path.join(cwd, "locked"), 0o000);
  await expect(findFiles("**/*.md", cwd)).rejects.toThrow(/EACCES.*locked/);
  expect(await findFiles("docs/*.md", cwd)).toEqual(["docs/e.md"]);
  fs.rmdirSync(path.join(cwd, "locked"));
});

test.each(["*a".repeat(12), "{a,a}".repeat(40), "**/a/".repeat(20)])("%s is refused", async (pattern) => {
  await expect(findFiles(pattern, tree())).rejects.toThrow("too many wildcards");
});

test("an abort rejects, so that part of the files is never taken for all", async () => {
  const { signal, expire } = timeLimit();
  const running = findFiles("**", tree(), signal);
  expire();
  await expect(running).rejects.toThrow("timed out after 1s");
  await expect(findFiles("**", tree(), signal)).rejects.toThrow("timed out after 1s");
});

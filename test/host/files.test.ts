import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { timeLimit } from "../checks/declared/run.js";
import { linux, machine, never, posix, write } from "../support/machine.js";

test.each([
  ["absent", "it does not exist"],
  ["sub/a/b", "it does not exist"],
  ["sub", "it is a folder"],
  ["sub/a", "it is larger than the limit of 4 B"],
])("reading %s fails in words", async (name, words) => {
  await expect(
    machine({ files: { "sub/a": "12345" } })
      .host()
      .readFile(name, 4),
  ).rejects.toThrow(words);
});

test.runIf(linux)("a file that reports no size is read, within the limit", async () => {
  const host = machine().host();
  expect(await host.readFile("/proc/self/status")).toMatch(/^Name:/);
  await expect(host.readFile("/proc/self/status", 10)).rejects.toThrow("larger than the limit");
});

describe.runIf(posix)("a pipe", () => {
  function withPipe() {
    const m = machine();
    execFileSync("mkfifo", [path.join(m.cwd, "pipe")]);
    return m.host();
  }

  test("is no file, and neither is an endless device", async () => {
    const host = withPipe();
    for (const name of ["pipe", "/dev/zero"]) await expect(host.readFile(name)).rejects.toThrow("not a regular file");
  });

  test.runIf(linux)("is read as input", async () => {
    const host = withPipe();
    const [text] = await Promise.all([host.readInput("pipe", 100, never()), host.shell("echo hello >pipe")]);
    expect(text).toBe("hello\n");
  });

  test.runIf(linux)("that nobody writes to is left when the time is up", async () => {
    const { signal, expire } = timeLimit();
    const reading = withPipe().readInput("pipe", 100, signal);
    expire();
    await expect(reading).rejects.toThrow("aborted");
  });
});

describe.runIf(posix)("PATH", () => {
  test("gives every executable file in order, with its real path", () => {
    const m = machine({ tools: { git: "" } });
    const at = (...parts) => path.join(m.dir, ...parts);
    write(at("plain/git"), "");
    fs.mkdirSync(at("folder/git"), { recursive: true });
    fs.symlinkSync(m.bin, at("link"));
    const PATH = ["absent", "plain", "folder", "link", "bin", "bin"].map((name) => at(name)).join(":");
    expect(m.host({ PATH }).which("git")).toEqual([
      { path: at("link/git"), realPath: at("bin/git") },
      { path: at("bin/git"), realPath: at("bin/git") },
    ]);
  });

  test.each([
    [undefined, 0],
    [":", 0],
    [".", 1],
  ])("of %j finds %i in the checkout", (PATH, count) => {
    const m = machine();
    m.tool("git", "", m.cwd);
    expect(m.host({ PATH }).which("git")).toHaveLength(count);
  });
});

import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { createNodeHost } from "../../src/host/node.js";
import { linux, machine } from "../support/machine.js";

// The limit is that of the process in which this file runs, so the file holds no other test.
test.runIf(linux && createNodeHost(".").which("prlimit").length > 0)(
  "with few file descriptors, children take turns and none is lost",
  async () => {
    const host = machine({ tools: { say: 'echo "$1"' } }).host();
    const prlimit = (...args) => execFileSync("prlimit", [`--pid=${process.pid}`, ...args], { encoding: "utf8" });
    const usual = prlimit("--nofile", "--output=SOFT", "--noheadings").trim();
    prlimit(`--nofile=${fs.readdirSync("/proc/self/fd").length + 16}:`);
    onTestFinished(() => void prlimit(`--nofile=${usual}:`));
    const words = Array.from({ length: 60 }, (_, n) => String(n));
    const results = await Promise.all(words.map((word) => host.exec(["say", word])));
    expect(results.map(({ stdout, ending }) => stdout.trim() || ending)).toEqual(words);
  },
);

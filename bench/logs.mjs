import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { CLI } from "./timing.mjs";

const MB = 1_000_000;
const STAMP = "2027-01-05T08:15:30.1234567Z ";
const PRINT_PEAK = "data:text/javascript,process.on('exit',()=>console.error(process.resourceUsage().maxRSS))";

/** Each gives the line with that number. One line in five of a build has a word that makes the rules look at it. */
const KINDS = {
  "a build": (number) =>
    [
      `[${number}/999999] Building CXX object src/CMakeFiles/shop.dir/part${number}.cpp.o`,
      `\x1b[32m   Compiling\x1b[0m crate${number % 900} v1.0.${number % 900}`,
      `  ✓ adds item ${number} to the cart (3 ms)`,
      `INFO request ${number} was answered in 12 ms by the worker of the second pool`,
      `src/part${number}.cpp:10:5: warning: this error code is not used [-Wunused-variable]`,
    ][number % 5],
  "100 kB lines": (number) => `error: ${"".padEnd(100_000, ["a.", "/a", "1:", "not ", " ", "'"][number % 6])}!`,
};

/** The time and memory of `ci-doctor explain` on large logs. */
export function measureLogs(scratch) {
  const file = path.join(scratch, "job.log");
  return Object.entries(KINDS).flatMap(([kind, makeLine]) => {
    const [small, large] = [20, 200].map((size) => measure(writeLog(file, size * MB, makeLine)));
    fs.rmSync(file);
    return [
      { name: `A 20 MB log of ${kind}`, value: small.ms, unit: "ms" },
      { name: `A 200 MB log of ${kind}`, value: large.ms, unit: "ms" },
      { name: "200 MB against 20 MB", value: large.ms / small.ms, unit: "×", most: 12 },
      { name: "The peak memory for 200 MB", value: large.megabytes, unit: "MB", most: 150 },
    ];
  });
}

function writeLog(file, bytes, makeLine) {
  fs.writeFileSync(file, `${STAMP}##[group]Run make\n${STAMP}shell: /usr/bin/bash -e {0}\n${STAMP}##[endgroup]\n`);
  for (let written = 0, number = 0; written < bytes; ) {
    let block = "";
    while (block.length < MB) block += `${STAMP}${makeLine(number++)}\n`;
    fs.appendFileSync(file, block);
    written += Buffer.byteLength(block);
  }
  fs.appendFileSync(
    file,
    `${STAMP}ld: final link failed: No space left on device\n${STAMP}##[error]Process completed with exit code 2.\n`,
  );
  return file;
}

function measure(file) {
  const started = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, ["--import", PRINT_PEAK, CLI, "explain", file, "--json"], {
    encoding: "utf8",
  });
  const ms = performance.now() - started;
  const cause = JSON.parse(stdout).diagnoses?.[0].cause;
  if (cause !== "disk-full") throw new Error(`The log was not explained: ${stdout.slice(0, 300)}`);
  return { ms, megabytes: (Number(stderr) * 1024) / MB };
}

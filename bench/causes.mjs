// Scores `ci-doctor explain` on a file of incidents: node bench/causes.mjs incidents.json [--misses]
// The file is a JSON list of { cause, also?, log, origin? }, where `also` lists other causes that are fair.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { CLI } from "./timing.mjs";

const [file, flag] = process.argv.slice(2);
if (!file) {
  console.error("Usage: node bench/causes.mjs INCIDENTS.json [--misses]");
  process.exit(2);
}

const incidents = JSON.parse(fs.readFileSync(file, "utf8"));
const folder = fs.mkdtempSync(path.join(os.tmpdir(), "ci-doctor-causes-"));
const score = { machine: 0, right: 0, code: 0, blamed: 0 };
try {
  for (const { cause, also = [], log, origin = log.slice(0, 80) } of incidents) {
    const fair = cause === "code" ? ["code", "unknown", ...also] : [cause, ...also];
    const said = [log, wrapInJob(log)].map(explain);
    const isRight = said.every((answer) => fair.includes(answer));
    score[cause === "code" ? "code" : "machine"]++;
    if (cause === "code" && !isRight) score.blamed++;
    if (cause !== "code" && isRight) score.right++;
    if (!isRight && flag === "--misses") console.log(`${cause}, not ${said.join(" and ")}: ${origin}`);
  }
} finally {
  fs.rmSync(folder, { recursive: true });
}
console.log(`Machine failures with the right cause, both bare and in a job: ${score.right} of ${score.machine}`);
console.log(`Code failures blamed on the machine: ${score.blamed} of ${score.code}`);

function explain(log) {
  fs.writeFileSync(path.join(folder, "job.log"), log);
  const output = execFileSync(process.execPath, [CLI, "explain", "job.log", "--json"], { cwd: folder });
  return JSON.parse(output).diagnoses[0].cause;
}

/** A job whose other steps, and whose passing tests, print what a fault of the machine would. */
function wrapInJob(failure) {
  const step = (command) => [`##[group]Run ${command}`, command, "shell: /usr/bin/bash -e {0}", "##[endgroup]"];
  const lines = [
    "Current runner version: '2.336.0'",
    ...step("./restore-cache.sh"),
    "Error: connect ETIMEDOUT 198.51.100.7:443",
    "du: cannot read directory '/var/cache/private': Permission denied",
    ...step("make check"),
    "  ✓ gives up when there are too many open files",
    ...Array.from({ length: 40 }, (_, index) => `Preparing part ${index}`),
    ...failure.split("\n"),
    "##[error]Process completed with exit code 2.",
    ...step("docker compose logs"),
    "db-1  | FATAL:  the database system is shutting down",
    "Post job cleanup.",
  ];
  return lines.map((line) => `2027-01-05T08:15:30.1234567Z ${line}\n`).join("");
}

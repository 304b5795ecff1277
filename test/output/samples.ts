// The reports behind the expected files, which are also what the README shows.
import { compareWithBaseline } from "../../src/checks/drift/index.js";
import { createRemedy } from "../../src/report/remedies.js";
import { mergedOf, record, reportOf } from "../support/reports.js";

const IMAGES = {
  "ubuntu-latest": { os: "linux", arch: "x64", image: "ubuntu24", imageVersion: "20261201.1" },
  "ubuntu-22.04": { os: "linux", arch: "x64", image: "ubuntu22", imageVersion: "20261130.2" },
  "macos-latest": { os: "macos", arch: "arm64", image: "macos15", imageVersion: "20261128.4" },
  "windows-latest": { os: "windows", arch: "x64", image: "win25", imageVersion: "20261202.1" },
};
const tool = (name, status, detail, rest = {}) =>
  record(`tool-${name}`, status, { title: name, detail, decidedBy: "tools", ...rest });

function leg(matrix) {
  const { os, node = 22 } = matrix;
  const mac = os === "macos-latest";
  const docker = mac
    ? tool("docker", "error", "docker is not on PATH", {
        wanted: "any version",
        remedy: createRemedy("global-install", "Install docker and put it on PATH"),
      })
    : tool("docker", "ok", "docker 28.0.4");
  const versions = {
    node: `${node}.11.0`,
    git: "2.52.0",
    cmake: os.startsWith("ubuntu") ? "3.31.6" : "4.1.2",
    docker: mac ? null : "28.0.4",
  };
  return reportOf([tool("node", "ok", "fine"), docker], {
    label: `test (${Object.values(matrix).join(", ")})`,
    versions,
    runner: IMAGES[os],
    ci: { matrix },
  });
}

export const threeLegs = mergedOf(["ubuntu-latest", "macos-latest", "windows-latest"].map((os) => leg({ os })));
export const fortyLegs = mergedOf(
  Object.keys(IMAGES).flatMap((os) =>
    [18, 20, 22, 24, 26].flatMap((node) => [1, 2].map((shard) => leg({ os, node, shard }))),
  ),
);

export const findings = reportOf(
  [
    tool("git", "ok", "git 2.52.0 at /usr/bin/git"),
    record("pin-node", "warn", {
      title: "node pin",
      decidedBy: "pins",
      detail: "node 22.11.0 does not meet 20",
      wanted: "20 (.nvmrc)",
      location: { file: ".nvmrc", line: 1 },
    }),
    record("db", "error", {
      title: "The database",
      detail: "localhost:5432 refused the connection",
      findings: ["::1: refused", "127.0.0.1: refused"],
      remedy: createRemedy("local-write", "Start it", "docker compose up -d db"),
    }),
    record("api", "na", { detail: "needs db, which is error" }),
    record("cache", "unknown", { detail: "check crashed: EACCES" }),
  ],
  { versions: { git: "2.52.0", jq: null }, runner: IMAGES["ubuntu-latest"] },
);

const before = reportOf([record("compiles", "ok")], {
  versions: { cmake: "3.31.6", git: "2.51.2" },
  runner: IMAGES["ubuntu-latest"],
});
const after = {
  versions: { cmake: "4.0.0", git: "2.52.0" },
  runner: { ...IMAGES["ubuntu-latest"], imageVersion: "20261215.1" },
};
const now = [record("compiles", "ok")];
const changed = compareWithBaseline(
  { report: before, runId: "9041", url: "https://github.com/example/app/actions/runs/9041" },
  reportOf(now, after),
);
export const drift = reportOf([...now, ...changed.checks], { ...after, drift: changed.drift });

// The explanations behind the expected files.
import { createCauseChecks } from "../../src/report/cause-checks.js";
import { createRemedy } from "../../src/report/remedies.js";
import { mergedOf, record, reportOf } from "../support/reports.js";

const RUN = "https://github.com/example/app/actions/runs";
const runner = { os: "linux", arch: "x64", image: "ubuntu24", imageVersion: "20261215.1" };
const linesFrom = (first, ...texts) => texts.map((text, index) => ({ line: first + index, text }));
const explain = (diagnoses, rest = {}) => reportOf(createCauseChecks(diagnoses), { diagnoses, runner, ...rest });
const sample = (gigabytesAt) =>
  Array.from({ length: 125 }, (_, i) => ({ seconds: i * 2, usedBytes: Math.round(gigabytesAt(i) * 1e9) }));
const comparison = (sameCommit) => ({
  counts: { image: 1, action: 3, package: 58 },
  sameCommit,
  runId: "9041",
  url: `${RUN}/9041`,
});

const diskFull = {
  step: "Run cargo build --release",
  cause: "disk-full",
  subject: "/home/runner/work",
  transient: false,
  reason: "The disk that holds /home/runner/work is full.",
  excerpt: linesFrom(
    998,
    "error: linking with `cc` failed: exit status: 1",
    "  = note: collect2: fatal error: ld terminated with signal 7 [Bus error]",
    'error: could not compile `app` (bin "app") due to 1 previous error',
  ),
  measured: ["/home/runner/work had 14 GB free at the main step, and has 12 kB now."],
  remedy: createRemedy(
    "local-write",
    "Remove toolchains that the job does not use before it builds:\n\n- name: Free disk space\n  run: sudo rm -rf /usr/share/dotnet /usr/local/lib/android",
  ),
};
const failedTest = {
  step: "Run npm test",
  cause: "code",
  transient: false,
  reason: "A test failed.",
  excerpt: linesFrom(
    212,
    " FAIL  test/cart.test.ts > adds tax to the total",
    "AssertionError: expected 107 to be 108",
    " ❯ test/cart.test.ts:14:23",
  ),
  remedy: null,
};
const noRegistry = {
  step: "Run npm ci",
  cause: "network",
  subject: "packages.example.org",
  transient: true,
  reason: "The connection to packages.example.org was reset.",
  excerpt: linesFrom(
    40,
    "npm error code ECONNRESET",
    "npm error network request to https://packages.example.org/a failed",
  ),
  remedy: createRemedy("read-only", "Run the job again. If it keeps failing, retry the download."),
};

export const fullDisk = explain([diskFull], {
  phase: "post",
  watch: [
    { kind: "memory", totalBytes: 16e9, samples: sample((i) => 1.2 + Math.min(i, 124 - i) / 10) },
    { kind: "disk", path: "/home/runner/work", totalBytes: 72e9, samples: sample((i) => Math.min(72, 58 + i / 8)) },
  ],
});

export const codeFailure = explain([failedTest], {
  phase: "post",
  drift: { changes: [], comparisons: [comparison(false)] },
});

export const movedDependency = explain(
  [
    {
      ...failedTest,
      step: "Run pytest",
      reason: "A Python import failed.",
      excerpt: linesFrom(87, "E   ImportError: cannot import name 'Cart' from 'pytest_shop.fixtures'"),
    },
  ],
  {
    drift: {
      changes: [
        { kind: "package", name: "pytest-shop", from: "4.1.0", to: "4.2.0", suspect: true },
        { kind: "image", name: "ubuntu-24.04", from: "20261201.1", to: "20261215.1" },
        ...Array.from({ length: 12 }, (_, i) => ({ kind: "package", name: `lib${i}`, from: "1.0", to: "1.1" })),
      ],
      comparisons: [comparison(true)],
    },
  },
);

function reportLeg(matrix) {
  const { os, node, shard } = matrix;
  const context = { label: `test (${os}, ${node}, ${shard})`, ci: { job: "test", matrix }, runner };
  const inventory = {
    tools: { gcc: os === "ubuntu-22.04" ? "11.4.0" : "13.3.0" },
    machine: {},
    env: {},
    absent: { tools: [], env: [] },
  };
  const main = reportOf([record("tool-node", "ok")], { ...context, versions: { node: `${node}.11.0` }, inventory });
  const diagnosis = [
    os === "ubuntu-22.04" && diskFull,
    node === 26 && failedTest,
    os === "macos-latest" && node === 20 && shard === 1 && noRegistry,
  ].find(Boolean);
  return diagnosis ? [main, explain([diagnosis], { ...context, phase: "post" })] : [main];
}

export const fortyLegsExplained = mergedOf(
  ["ubuntu-latest", "ubuntu-22.04", "macos-latest", "windows-latest"].flatMap((os) =>
    [18, 20, 22, 24, 26].flatMap((node) => [1, 2].flatMap((shard) => reportLeg({ os, node, shard }))),
  ),
);

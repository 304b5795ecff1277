import { needsPack } from "../../../src/checks/needs/index.js";
import { readJobSteps } from "../../../src/checks/needs/workflow/index.js";
import { pinsPack } from "../../../src/checks/pins/index.js";
import { createToolbox } from "../../../src/tools/toolbox.js";
import { fakeHost } from "../../support/fake-host.js";
import { never } from "../../support/machine.js";

/** What each tool prints for a version. */
export const BANNERS = {
  rustc: (version) => `rustc ${version} (051478957 2024-07-21)`,
  cmake: (version) => `cmake version ${version}`,
  java: (version) => `openjdk version "${version}"`,
  mvn: (version) => `Apache Maven ${version} (8e8579a9)`,
  ruby: (version) => `ruby ${version} (2024-09-03) [x86_64-linux]`,
  php: (version) => `PHP ${version} (cli)`,
  elixir: (version) => `Elixir ${version} (compiled with Erlang/OTP 27)`,
  dart: (version) => `Dart SDK version: ${version} (stable)`,
  flutter: (version) => `Flutter ${version} • channel stable`,
  terraform: (version) => `Terraform v${version}`,
  uv: (version) => `uv ${version}`,
  poetry: (version) => `Poetry (version ${version})`,
};

/** Plans the pins and the needs on a host, and runs their checks. `findings` holds the ids of those that warn. */
export async function runNeedsOn(host, { root = host.cwd, standings = {}, ...members } = {}) {
  const context = {
    host,
    root,
    configBase: root,
    toolbox: createToolbox(host),
    declared: [],
    options: {},
    packs: ["pins", "needs"],
    arePacksNamed: false,
    getSelectorEffect: (id) => standings[id] ?? "normal",
    readJobSteps: () => readJobSteps(host, { root }),
    ...members,
  };
  const plan = await needsPack.plan(context);
  const pinChecks = context.packs.includes("pins") ? (await pinsPack.plan(context)).checks : [];
  const checks = {};
  for (const check of [...pinChecks, ...plan.checks]) {
    if (standings[check.id] !== "left-out") checks[check.id] = { ...check, ...(await check.probe(host, never())) };
  }
  const findings = Object.keys(checks).filter((id) => checks[id].status === "warn");
  return { plan, checks, findings, host };
}

export function runNeeds(files, programs = {}, { env = {}, cwd, ...context } = {}) {
  const host = fakeHost({ files, programs, env: { HOME: "/home/dev", ...env }, ...(cwd && { cwd }) });
  return runNeedsOn(host, { root: "/repo", ...context });
}

/** Runs as the second step of a GitHub job, with `steps` after it. The first of them is on line 8. */
export function runInJob(steps, files = {}, programs = {}, context = {}) {
  const head =
    "on: push\njobs:\n  build:\n    steps:\n      - uses: actions/checkout@v6\n      - id: doctor\n        uses: example/ci-doctor@v1\n";
  const env = {
    GITHUB_ACTIONS: "true",
    GITHUB_JOB: "build",
    GITHUB_ACTION: "doctor",
    GITHUB_ACTION_REPOSITORY: "example/ci-doctor",
    GITHUB_REPOSITORY: "example/app",
    GITHUB_WORKFLOW_REF: "example/app/.github/workflows/ci.yml@refs/heads/main",
  };
  const workflow = { ".github/workflows/ci.yml": `${head}${steps.replace(/^/gm, "      ")}\n` };
  return runNeeds({ ...workflow, ...files }, programs, { env, ...context });
}

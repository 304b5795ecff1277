import { readJobSteps } from "../../../../src/checks/needs/workflow/index.js";
import { fakeHost } from "../../../support/fake-host.js";

export const WORKFLOW = ".github/workflows/ci.yml";

const RUNNER = {
  GITHUB_JOB: "build",
  GITHUB_ACTION: "doctor",
  GITHUB_ACTION_REPOSITORY: "acme/ci-doctor",
  GITHUB_REPOSITORY: "acme/shop",
  GITHUB_WORKFLOW_REF: `acme/shop/${WORKFLOW}@refs/heads/main`,
};

export const indent = (text, width) => text.replace(/^/gm, " ".repeat(width));

/** Reads the job `build` from these files, as its step `doctor`. */
export function readFiles(files, { env = {}, platform = "linux", ...context } = {}) {
  const host = fakeHost({ platform, files, env: { ...RUNNER, ...env } });
  return readJobSteps(host, { root: host.cwd, ...context });
}

/** `steps` follow ours, from line 6 on. `job` holds further keys of the job. */
export function readSteps(steps, { files = {}, job = "", ...options } = {}) {
  const head = "jobs:\n  build:\n    steps:\n      - id: doctor\n        uses: acme/ci-doctor@v1";
  return readFiles({ [WORKFLOW]: `${head}\n${indent(steps, 6)}\n${indent(job, 4)}\n`, ...files }, options);
}

export const readScript = (script, options) => readSteps(`- run: |\n${indent(script, 4)}`, options);

/** The names of the programs that the machine must have. */
export function listNeeded(result) {
  if (!result.readable) throw new Error(result.reason);
  return [...new Set(result.programs.filter(({ doubt }) => !doubt).map(({ name }) => name))].join(" ");
}

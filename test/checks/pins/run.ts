import { pinsPack } from "../../../src/checks/pins/index.js";
import { createToolbox } from "../../../src/tools/toolbox.js";
import { fakeHost } from "../../support/fake-host.js";
import { never } from "../../support/machine.js";

export const PROGRAMS = {
  node: "v22.11.0",
  npm: "10.9.0",
  pnpm: "9.12.3",
  yarn: "4.5.1",
  bun: "1.1.38",
  python3: "Python 3.12.7",
  ruby: "ruby 3.3.5 (2024-09-03 revision ef084cc8f4) [x86_64-linux]",
  java: 'openjdk version "17.0.9" 2023-10-17',
  go: "go version go1.23.4 linux/amd64",
  rustc: "rustc 1.80.0 (051478957 2024-07-21)",
  dotnet: "8.0.404",
  terraform: "Terraform v1.9.8",
};

/** Plans the pack and runs its checks. `checks` holds each check with its outcome, by id. */
export async function runPinsOn(
  host,
  { root = host.cwd, declared = [], toolbox = createToolbox(host), steps = { readable: false, reason: "" } } = {},
) {
  const plan = await pinsPack.plan({
    host,
    toolbox,
    declared,
    root,
    configBase: root,
    options: {},
    readJobSteps: async () => steps,
  });
  const checks = {};
  for (const check of plan.checks) checks[check.id] = { ...check, ...(await check.probe(host, never())) };
  const statuses = Object.fromEntries(Object.values(checks).map(({ id, status }) => [id, status]));
  return { plan, checks, statuses, host };
}

export function runPins(files, { declared = [], programs = {}, ...members } = {}) {
  return runPinsOn(fakeHost({ files, programs: { ...PROGRAMS, ...programs }, ...members }), {
    root: "/repo",
    declared,
  });
}

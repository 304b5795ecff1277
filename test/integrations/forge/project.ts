import { STAGES } from "../../../src/integrations/forge/contract.js";
import { forgePack } from "../../../src/integrations/forge/pack/index.js";
import { fakeHost } from "../../support/fake-host.js";
import { never } from "../../support/machine.js";

const text = (fallback) => ({ type: "string", default: fallback });
const nullable = { type: ["string", "null"] };

/** A small schema of the same build as feature-forge's. */
export const SCHEMA = {
  type: "object",
  properties: {
    stack: nullable,
    typeCheckCommand: nullable,
    testCommand: nullable,
    backlogDir: nullable,
    autoVerify: { type: "boolean" },
    docsStage: { enum: ["prompt", "skip"] },
    contextWindowTokens: { type: ["integer", "null"] },
    contextWarnThreshold: { type: "number", minimum: 0, maximum: 1 },
    autoVerifyStages: { propertyNames: { enum: STAGES.slice(0, 5) }, additionalProperties: { type: "boolean" } },
    workspaces: { type: "array", items: { $ref: "#/definitions/workspace" } },
    loopRunner: {
      type: "object",
      properties: {
        name: text("rauf"),
        bin: text("rauf"),
        versionCommand: text("{bin} version --json"),
        validateCommand: text("{bin} backlog validate . --backlog {backlogDir} --specs-dir {specsDir} --json"),
        agentsProbeCommand: text("{bin} agents --json"),
        preconditionFile: text(".rauf.json"),
        minRunnerVersion: text("0.6.0"),
        installHint: text("Get it with `npm i -g rauf`, or `make rauf`"),
        setupHint: text("Set rauf up"),
      },
    },
  },
  definitions: { workspace: { required: ["name"], properties: { name: text("") }, additionalProperties: false } },
};

export const CONFIG = { stack: "go", typeCheckCommand: "go vet", testCommand: "go test" };

/** The files of a complete install. */
export const bundle = (root, manifest = { version: "0.18.0" }) => ({
  [`${root}/.feature-forge-bundle.json`]: manifest,
  [`${root}/scripts/forge-session.py`]: "",
  [`${root}/references/forge-config-schema.json`]: SCHEMA,
  [`${root}/references/pipeline-state-schema.json`]: "{}",
  [`${root}/references/stage-exit-protocol.md`]: "",
});

/** The state file of a feature that has finished its first `done` stages. */
export function feature(folder, done, { stages = {}, ...members } = {}) {
  const finished = Object.fromEntries(
    STAGES.slice(0, done).map((stage) => [stage, { status: "complete", version: 2 }]),
  );
  return { [`specs/${folder}/.pipeline-state.json`]: { stages: { ...finished, ...stages }, ...members } };
}

/** A project in which all sixteen checks pass, given a runner, gh and the branch `topic`. */
export const HEALTHY = {
  "forge.config.json": CONFIG,
  ".rauf.json": { installedBy: "rauf@1.2.0", profile: { commands: { test: "go test" } } },
  ...feature("cart", 4, { branch: "topic" }),
  "specs/cart/backlog.json": "{}",
};

/** Objects become JSON, and an undefined file is left out. */
export const asFiles = (files) =>
  Object.fromEntries(
    Object.entries(files)
      .filter(([, content]) => content !== undefined)
      .map(([name, content]) => {
        const raw = typeof content === "string" || Buffer.isBuffer(content);
        return [name, Buffer.from(raw ? content : JSON.stringify(content))];
      }),
  );

export const gitOn =
  (current, answers = {}) =>
  ([verb]) =>
    ({ branch: current, "for-each-ref": "refs/heads/main\n", ...answers })[verb] ?? { exitCode: 1 };
export const runnerAt =
  (version, validation = "") =>
  ([verb]) =>
    verb === "version" ? JSON.stringify({ version }) : validation;
export const TIMED_OUT = { end: "timed-out", exitCode: null, ending: "timed out after 10s" };

export const planOn = (host, options, configBase = host.cwd) =>
  forgePack.plan({ host, options, configBase, root: host.cwd, declared: [], toolbox: undefined });

/** Every outcome by id, and the legacy keys as `section`, as they are once written to a report. */
export async function runOn(host, options, configBase = host.cwd) {
  const { checks, section } = await planOn(host, options, configBase);
  const outcomes = await Promise.all(checks.map(async ({ id, probe }) => [id, await probe(host, never())]));
  return JSON.parse(JSON.stringify({ ...Object.fromEntries(outcomes), section: await section(host, never()) }));
}

/** The healthy project in memory, with changes. `config` is laid over its forge.config.json. */
export function healthyHost({ files = {}, config = {}, programs = {}, env = {}, ...members } = {}) {
  const present = Object.entries({ git: gitOn("topic"), rauf: runnerAt("1.2.0"), gh: "gh version 2\n", ...programs });
  return fakeHost({
    files: asFiles({ ...bundle("/forge"), ...HEALTHY, "forge.config.json": { ...CONFIG, ...config }, ...files }),
    programs: Object.fromEntries(present.filter(([, answer]) => answer !== undefined)),
    env: { HOME: "/home/me", FORGE_INTERACTION: "interactive", ...env },
    ...members,
  });
}

export const runWith = ({ options = { root: "/forge" }, ...changes } = {}) => runOn(healthyHost(changes), options);

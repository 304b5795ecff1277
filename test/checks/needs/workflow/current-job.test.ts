// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are shell and workflow expressions
import { expect, test } from "vitest";
import { indent, listNeeded, readFiles, readSteps, WORKFLOW } from "./job.js";

const workflowOf = (steps, id = "build") => `jobs:\n  ${id}:\n    steps:\n${indent(steps, 6)}\n`;
const compositeOf = (steps, head = "") => `${head}\nruns:\n  using: composite\n  steps:\n${indent(steps, 4)}\n`;
const OURS = "- id: doctor\n  uses: acme/ci-doctor@v1";

test.each([
  ["runner.os == 'linux' && matrix.kind != 'lint'", "frob"],
  ["${{ !cancelled() && contains(fromJSON('[1, 2]'), matrix.deep.number) }}", "frob"],
  ["github.ref == 'a' || env.MODE == 'full'", "frob"],
  ["${{ !matrix.absent }}", "frob"],
  ["runner.os == 'macOS'", ""],
  ["failure()", ""],
  ["github.event_name == 'push'", ""],
  ["steps.cache.outputs.cache-hit != 'true'", ""],
  ["env.ABSENT == ''", ""],
  ["not an ( expression", ""],
])("a step under %j needs %j", async (condition, names) => {
  const job = "strategy: {}\nenv: { MODE: '${{ matrix.kind }}' }";
  const matrix = { kind: "full", deep: { number: 2 } };
  expect(listNeeded(await readSteps(`- run: frob\n  if: ${JSON.stringify(condition)}`, { job, matrix }))).toBe(names);
});

test("a step that may fail needs nothing", async () => {
  const steps = "- { run: frob, continue-on-error: true }\n- { run: zap, continue-on-error: false }";
  expect(listNeeded(await readSteps(steps))).toBe("zap");
});

test("matrix values and variables name programs, until a step changes them", async () => {
  const steps = "- run: ${{ matrix.cc }} a.c; $TOOL\n- run: echo OTHER=x >> $GITHUB_ENV\n- run: ${{ env.OTHER }}";
  const job = "strategy: {}\nenv: { TOOL: frob, OTHER: zap }";
  expect(listNeeded(await readSteps(steps, { job, matrix: { cc: "gcc-13" } }))).toBe("gcc-13 frob");
  expect(listNeeded(await readSteps(steps, { job }))).toBe("");
});

test("a step's folder wins over the job's, which wins over the workflow's", async () => {
  const workflow = `defaults: { run: { working-directory: a, shell: bash } }
${workflowOf(`${OURS}\n- run: go vet\n- run: cargo test\n  working-directory: ./c/`)}    defaults: { run: { working-directory: b } }`;
  const result = await readFiles({ [WORKFLOW]: workflow });
  expect(result.tools.map(({ folder }) => folder)).toEqual(["b", "c"]);
  expect(listNeeded(result)).toBe("bash go cargo");
});

test("folders start at the repository where it is checked out below the workspace", async () => {
  const { tools } = await readSteps("- run: cd repo/api && go vet\n- run: npm ci", { env: { GITHUB_WORKSPACE: "/" } });
  expect(tools.map(({ folder }) => folder)).toEqual(["api", undefined, undefined]);
});

test.each([
  [{ GITHUB_ACTION: "__acme_ci-doctor" }, "frob zap"],
  [{ GITHUB_ACTION: "__acme_ci-doctor_2" }, "zap"],
  [{ GITHUB_ACTION: "3" }, "zap"],
])("with %j, the later steps need %j", async (env, names) => {
  const steps = "- uses: acme/get@v1\n- uses: acme/ci-doctor@v1\n- run: frob\n- uses: Acme/ci-doctor@v1\n- run: zap";
  expect(listNeeded(await readFiles({ [WORKFLOW]: workflowOf(steps) }, { env }))).toBe(names);
});

test("the command line finds its run step, and counts what that step installs", async () => {
  const files = {
    [WORKFLOW]: workflowOf("- run: helm lint\n- run: npx ci-doctor && brew install jq\n- run: jq . | frob"),
  };
  expect(listNeeded(await readFiles(files, { env: { GITHUB_ACTION: "__run_2" } }))).toBe("frob");
});

test("a local composite action is followed with its inputs, in its own file", async () => {
  const head = "inputs: { tool: { default: frob }, folder: { default: a }, extra: {} }";
  const steps = `- { run: "\${{ inputs.tool }}", shell: sh, working-directory: "\${{ inputs.folder }}" }
- { if: inputs.extra, uses: acme/get@v1 }
- uses: actions/setup-go@v6`;
  const files = { "ci/prepare/action.yaml": compositeOf(steps, head) };
  const result = await readSteps("- uses: ./ci/prepare\n  with: { folder: b }\n- run: go vet; zap", { files });
  expect(listNeeded(result)).toBe("frob zap");
  expect(result.programs[0]).toEqual({ name: "frob", folder: "b", file: "ci/prepare/action.yaml", line: 5 });
});

test("our own step may be inside a composite action", async () => {
  const files = {
    [WORKFLOW]: workflowOf("- uses: ./prepare\n- run: zap"),
    "prepare/action.yml": compositeOf("- uses: acme/get@v1\n- uses: acme/ci-doctor@v1\n- { run: frob, shell: sh }"),
  };
  expect(listNeeded(await readFiles(files, { env: { GITHUB_ACTION: "__self" } }))).toBe("frob zap");
});

test("inside another repository's action, the rest of that action may install anything", async () => {
  const files = { [WORKFLOW]: workflowOf("- { id: doctor, uses: acme/prepare@v1 }\n- run: frob") };
  expect((await readFiles(files)).programs[0].doubt.kind).toBe("maybe-installed");
});

test("a container action needs Docker, unless the job itself is in a container", async () => {
  const files = { "lint/action.yml": "runs: { using: docker, image: Dockerfile }" };
  expect((await readSteps("- uses: ./lint", { files })).tools).toMatchObject([{ tool: "docker" }]);
  expect((await readSteps("- uses: docker://alpine", { job: "container: debian" })).tools).toEqual([]);
});

const CALLED = ".github/workflows/called.yml";
const calledWorkflow = `on: { workflow_call: { inputs: { tool: { type: string }, slow: { type: boolean, default: false } } } }
${workflowOf(`${OURS}\n- run: zap\n  if: inputs.slow\n- run: make\n- run: \${{ inputs.tool }}`)}`;
const call = (id, tool) => `  ${id}: { uses: ./${CALLED}, with: { tool: ${tool} } }\n`;

test("a reusable workflow is found from its caller, with the inputs on which its calls agree", async () => {
  const read = (calls) => readFiles({ [WORKFLOW]: `jobs:\n${calls}`, [CALLED]: calledWorkflow });
  expect(listNeeded(await read(call("build", "frob")))).toBe("make frob");
  expect(listNeeded(await read(call("a", "frob") + call("b", "helm")))).toBe("make");
});

test("the runner's word settles which of two jobs with one id is running", async () => {
  const files = { [WORKFLOW]: workflowOf(`${OURS}\n- run: helm`) + call("a", "frob"), [CALLED]: calledWorkflow };
  expect((await readFiles(files)).reason).toMatch(/both have a job build/);
  expect(listNeeded(await readFiles(files, { workflowFile: CALLED }))).toBe("make frob");
});

test("under act, the workflow is found by its name", async () => {
  const files = {
    [WORKFLOW]: `name: CI\n${workflowOf(`${OURS}\n- run: frob`)}`,
    [CALLED]: workflowOf(`${OURS}\n- run: zap`),
    ".github/workflows/broken.yml": "[",
  };
  const read = (GITHUB_WORKFLOW) => readFiles(files, { env: { GITHUB_WORKFLOW_REF: undefined, GITHUB_WORKFLOW } });
  expect([listNeeded(await read("CI")), listNeeded(await read("called.yml"))]).toEqual(["frob", "zap"]);
});

const aliasBomb = Array.from({ length: 30 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join("\n");

test.each([
  [{}, {}, /not checked out/],
  [{ [CALLED]: "" }, {}, /ci\.yml cannot be read/],
  [{ [WORKFLOW]: "jobs:\n  a: [\n" }, {}, /ci\.yml:\d cannot be read/],
  [{ [WORKFLOW]: "- a" }, {}, /has no jobs/],
  [{ [WORKFLOW]: `a0: &a0 a\n${aliasBomb}` }, {}, /expand to more than 2 MiB/],
  [{ [WORKFLOW]: workflowOf(OURS, "other") }, {}, /job build are in no workflow/],
  [{ [WORKFLOW]: workflowOf("- run: frob\n- 7") }, {}, /this step was not found/],
  [{ [WORKFLOW]: workflowOf(OURS) }, { workflowRepository: "acme/shared" }, /another repository/],
  [{ [WORKFLOW]: workflowOf(OURS) }, { env: { GITHUB_REPOSITORY: "acme/other" } }, /another repository/],
  [{ [WORKFLOW]: workflowOf(OURS) }, { env: { GITHUB_JOB: undefined } }, /not a GitHub job/],
])("what cannot be followed has a reason (%#)", async (files, options, reason) => {
  expect(await readFiles(files, options)).toEqual({ readable: false, reason: expect.stringMatching(reason) });
});

test("a file with a byte order mark and CRLF reads like a clean one", async () => {
  const text = workflowOf(`${OURS}\n- run: |\n    frob \\\n      zap\n    helm`);
  expect(await readFiles({ [WORKFLOW]: `\uFEFF${text.replaceAll("\n", "\r\n")}` })).toEqual(
    await readFiles({ [WORKFLOW]: text }),
  );
});

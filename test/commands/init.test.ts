import path from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { runInit } from "../../src/commands/init.js";
import { loadConfig } from "../../src/config/load.js";
import { fakeHost } from "../support/fake-host.js";
import { machine } from "../support/machine.js";

const load = (text) => loadConfig({ name: "doctor.yml", text, base: "/repo" }, { root: "/repo" });
const uncommented = (config) => config.replace(/^# (?=tools:|checks:|promote:| {2})/gm, "");
const configFor = async (files) => (await runInit(fakeHost({ files }), "/repo")).config;
const empty = (...names) => Object.fromEntries(names.map((name) => [name, ""]));

/** A question mark stands for an optional tool. */
test.each([
  [{}, []],
  [{ ".nvmrc": "22\n" }, ["node"]],
  [{ "package.json": '{"packageManager":"pnpm@9.1.0"}', "pnpm-lock.yaml": "" }, ["pnpm", "node"]],
  [{ "package.json": "{oops", "package-lock.json": "" }, ["npm", "node"]],
  [{ "package.json": "{}", "bun.lock": "" }, ["bun"]],
  [{ ".python-version": "2.7", "requirements.txt": "" }, ["python"]],
  [empty("pyproject.toml", "uv.lock"), ["python3", "uv"]],
  [{ ".tool-versions": "golang 1.23\nmy-plugin 1\n./evil 2\n", "go.mod": "go 1.21" }, ["go"]],
  [{ "rust-toolchain": "1.80", "Cargo.toml": "" }, ["rustc", "cargo"]],
  [{ "dev/package.json": '{"volta":{"node":"6.11.1"}}' }, []],
  [empty("pom.xml"), ["java", "mvn"]],
  [empty("pom.xml", "mvnw", "build.gradle.kts", "gradlew"), ["java"]],
  [empty("Gemfile", "My App.sln", "a\nb: c.tf"), ["ruby", "dotnet", "terraform?", "bundle"]],
  [empty("Makefile", "Dockerfile", "compose.yaml"), ["make?", "docker?", "docker compose?"]],
])("%j gives a valid config with %j", async (files, names) => {
  const config = await configFor(files);
  const { tools, checks } = load(config);
  expect(tools.map(({ name, required }) => (required ? name : `${name}?`))).toEqual(names);
  expect([tools.filter(({ range }) => range), checks]).toEqual([[], []]);
  expect(load(uncommented(config)).checks.map(({ id }) => id)).toEqual(["room", "deploy-token", "db", "api"]);
});

test("a comment says which file showed each tool", async () => {
  const config = await configFor({ ".nvmrc": "22", "package.json": '{"engines":{"node":">=20"}}', "yarn.lock": "" });
  expect(config).toContain("  node:  # its version is pinned in .nvmrc, package.json\n  yarn:  # for yarn.lock\n");
});

test("a comment says why a tool is optional", async () => {
  expect(await configFor(empty("Makefile"))).toContain(
    "# for Makefile; optional, since people often work without it\n",
  );
});

const WORKFLOWS = {
  ".github/workflows/ci.yml": `jobs:
  lint: { steps: [{ run: npm ci && sudo protoc a.proto }] }
  build: { steps: [{ run: npm ci }, { run: python -V }] }
  api: { steps: [{ uses: actions/setup-go@v6 }, { run: go test, working-directory: api }] }
  "null":
    services:
      postgres: { ports: ["5432:5432"] }
      redis: { ports: [6379] }
    steps: [{ run: "npm test", if: github.ref == 'main' }]
  boxed: { container: debian, services: { mysql: { ports: ["3306:3306"] } }, steps: [{ run: python3 -V }] }`,
  ".github/workflows/release.yml":
    "jobs: { build: { steps: [{ uses: actions/setup-node@v6 }, { run: npm publish }] } }",
};

test("each tool is limited to the jobs whose runner must have it", async () => {
  const files = {
    ...WORKFLOWS,
    ".nvmrc": "22",
    "api/go.mod": "go 1.22",
    "site/Gemfile": "",
    "examples/a/Cargo.toml": "",
  };
  const config = await configFor(files);
  expect(parse(config)).toEqual({
    tools: {
      node: { jobs: ["lint"] },
      go: { jobs: [] },
      ruby: { required: false, jobs: [] },
      bundle: { required: false, jobs: [] },
      npm: { required: false, jobs: ["lint"] },
      protoc: { required: false, jobs: ["lint"] },
      python3: { required: false, jobs: ["boxed"] },
    },
    checks: [{ id: "port-5432", tcp: "localhost:5432", wait: "15s", severity: "advisory", jobs: ["null"] }],
  });
  expect(load(uncommented(config)).checks).toHaveLength(5);
});

test("it shows how to make a pin fail the job, and names no packs", async () => {
  expect(parse(uncommented(await configFor({ ".nvmrc": "22" }))).promote).toEqual(["pin-node"]);
  expect(parse(await configFor({}))).toBeNull();
});

test("a workflow that cannot be read is named, and the others count", async () => {
  const result = await runInit(fakeHost({ files: { ...WORKFLOWS, ".github/workflows/bad.yml": "a: [" } }), "/repo");
  expect(result).toMatchObject({ jobCount: 6, problems: [expect.stringContaining("bad.yml:1 cannot be read")] });
});

test("it gives the path and the step, and writes nothing", async () => {
  const m = machine();
  const result = await runInit(m.host(), m.cwd);
  expect(result.path).toBe(path.join(m.cwd, ".github", "doctor.yml"));
  expect(parse(result.step)).toEqual([{ uses: "OWNER/ci-doctor@v1" }]);
  expect(m.host().list(m.cwd)).toEqual([]);
});

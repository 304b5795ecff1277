import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { listProjects } from "../../../src/checks/needs/projects.js";
import { parseRange } from "../../../src/tools/range.js";
import { fakeHost } from "../../support/fake-host.js";
import { machine, posix, prints, write } from "../../support/machine.js";
import { BANNERS, runInJob, runNeeds, runNeedsOn } from "./run.js";

const engines = (ranges) => JSON.stringify({ engines: ranges });
const cargo = (version) => `[package]\nrust-version = "${version}"\n`;
const declare = (name, members = {}) => ({ declared: [{ name, required: true, ...members }] });
const NODE_18 = { node: "v18.20.0" };
const CI = { env: { CI: "true" } };

describe("on a person's machine", () => {
  test("a pinned tool that is missing warns at its pin, and the remedy names the version", async () => {
    const { checks, findings } = await runNeeds({ ".ruby-version": "3.4.1\n" });
    expect(findings).toEqual(["need-ruby"]);
    expect(checks["need-ruby"]).toMatchObject({
      detail: "ruby is not on PATH, and the project asks for 3.4.1 (.ruby-version)",
      location: { file: ".ruby-version", line: 1 },
      remedy: { description: expect.stringContaining("3.4.1") },
      informational: true,
    });
  });

  test("a missing tool whose version nobody states is named, and is no finding", async () => {
    const { checks } = await runNeeds({ "Shop.csproj": "" });
    expect(checks["need-dotnet"]).toMatchObject({ status: "na", notChecked: { what: "dotnet", why: "not installed" } });
  });

  test("a tool that is too slow to answer is in doubt, unless its need is promoted", async () => {
    const rustc = { end: "timed-out", exitCode: null, ending: "timed out after 10s" };
    const run = (standings) => runNeeds({ "Cargo.toml": cargo("1.82") }, { rustc }, { standings });
    expect((await run({})).checks["need-rustc"].notChecked).toEqual({ what: "rustc >=1.82", why: "gave no version" });
    expect((await run({ "need-rustc": "promoted" })).findings).toEqual(["need-rustc"]);
  });

  test("of the package managers in engines, only the one with a lock file is needed", async () => {
    const files = { "package.json": engines({ node: ">=18", yarn: ">=1", pnpm: ">=9" }), "pnpm-lock.yaml": "" };
    expect((await runNeeds(files, NODE_18)).findings).toEqual(["need-pnpm"]);
  });

  test.each([
    ["uv", { "api/uv.lock": "" }, { uv: "uv 0.9.1" }, "na"],
    ["a virtual environment that meets it", { "api/.venv/pyvenv.cfg": "version_info = 3.13.1\n" }, {}, "ok"],
    ["one that does not", { "api/.venv/pyvenv.cfg": "version = 3.9.1\n" }, {}, "warn"],
  ])("a folder's Python with %s", async (_, files, programs, status) => {
    const { checks } = await runNeeds(
      { "api/.python-version": "3.13", ...files },
      { python3: "Python 3.11.2", ...programs },
    );
    expect(checks["need-python-api"].status).toBe(status);
  });

  test("FVM and OpenTofu stand in for the tools on PATH", async () => {
    const files = { ".fvmrc": '{"flutter":"3.19.0"}', "main.tf": 'terraform {\n required_version = ">= 1"\n}' };
    expect((await runNeeds(files)).findings).toEqual(["need-flutter", "need-terraform"]);
    expect((await runNeeds(files, { fvm: "", tofu: "" })).findings).toEqual([]);
  });
});

describe("one cause gives one finding", () => {
  const rust = { "rust-toolchain": "1.85", "Cargo.toml": cargo("1.82") };
  const oldRust = { rustc: BANNERS.rustc("1.80.0") };

  test.each([
    ["the pin has it", rust, oldRust, {}, ["pin-rustc"]],
    ["the pins pack is off", rust, oldRust, { packs: ["needs"] }, ["need-rustc"]],
    ["another tool is declared", rust, oldRust, declare("jq"), ["need-rustc"]],
    ["the missing tool is declared", rust, {}, declare("rustc"), []],
    ["it misses its own range too", rust, oldRust, declare("rustc", { range: parseRange("1.90") }), []],
    ["only the manifest is missed", rust, oldRust, declare("rustc", { range: parseRange("1.80") }), ["need-rustc"]],
    [
      "a range replaces a folder's pin",
      { "web/.nvmrc": "22" },
      NODE_18,
      declare("node", { range: parseRange("18") }),
      [],
    ],
    [
      "npm comes with Node",
      { "package.json": engines({ npm: ">=9", node: ">=18" }), "package-lock.json": "" },
      {},
      {},
      ["need-node"],
    ],
    [
      "a package's range is missed too",
      { ".nvmrc": "22", "a/package.json": engines({ node: ">=20" }) },
      NODE_18,
      {},
      ["pin-node"],
    ],
    [
      "a broken file is the pin's",
      { "package.json": "{", "pyproject.toml": "[" },
      {},
      {},
      ["pin-python", "pin-package-json"],
    ],
    ["the pins pass over a broken file", { "package.json": "{" }, {}, declare("jq"), ["need-node"]],
  ])("where %s", async (_, files, programs, context, expected) => {
    expect((await runNeeds(files, programs, context)).findings).toEqual(expected);
  });

  test("for all folders, with the remedy of the strictest", async () => {
    const files = { "a/Cargo.toml": cargo("1.82"), "b/Cargo.toml": cargo("1.85"), "c/Cargo.toml": cargo("1.70") };
    const { checks, findings } = await runNeeds(files, oldRust);
    expect(findings).toEqual(["need-rustc-a"]);
    expect(checks["need-rustc-a"].detail).toBe(
      "rustc 1.80.0 does not meet >=1.82 (a/Cargo.toml), >=1.85 (b/Cargo.toml)",
    );
    expect(checks["need-rustc-a"].remedy.description).toContain("1.85");
    expect([checks["need-rustc-b"].status, checks["need-rustc-c"].status]).toEqual(["na", "ok"]);
  });

  test("but folders that want different versions have their own, unless the tool is missing", async () => {
    const files = { "a/.nvmrc": "20", "b/.nvmrc": "22", "c/.nvmrc": "22" };
    expect((await runNeeds(files, NODE_18)).findings).toEqual(["need-node-a", "need-node-b"]);
    expect((await runNeeds(files)).findings).toEqual(["need-node-a"]);
    const nightly = { "Cargo.toml": cargo("1.82"), "macros/rust-toolchain": "nightly" };
    expect((await runNeeds(nightly, oldRust)).findings).toEqual(["need-rustc", "need-rustc-macros"]);
    expect((await runNeeds(nightly)).checks["need-rustc"].remedy.description).toContain("1.82");
  });

  test.each([
    [{ "need-node-b": "promoted" }, ["need-node-a", "need-node-b"]],
    [{ "need-node-a": "left-out" }, ["need-node-b"]],
  ])("and with %j no finding is lost", async (standings, expected) => {
    const files = { "a/package.json": engines({ node: ">=20" }), "b/package.json": engines({ node: ">=20" }) };
    expect((await runNeeds(files, NODE_18, { standings })).findings).toEqual(expected);
  });
});

describe("in another CI", () => {
  const files = { "Cargo.toml": cargo("1.82") };

  test.each([
    ["a wrong version", { rustc: BANNERS.rustc("1.80.0") }, {}, { status: "warn" }],
    ["a missing tool", {}, {}, { status: "na", notChecked: { what: "rustc >=1.82", why: "not installed" } }],
    ["a broken tool", { rustc: { exitCode: 127 } }, {}, { status: "na", notChecked: { why: "may not be needed" } }],
    [
      "a declared job",
      { rustc: BANNERS.rustc("1.80.0") },
      declare("jq"),
      { status: "na", notChecked: { why: "not declared" } },
    ],
  ])("%s", async (_, programs, context, expected) => {
    expect((await runNeeds(files, programs, { ...CI, ...context })).checks["need-rustc"]).toMatchObject(expected);
  });

  test("a GitHub job whose steps cannot be followed says so", async () => {
    const { checks, findings } = await runInJob("- run: [", files);
    expect([findings, checks["need-job-steps"].notChecked.what]).toEqual([[], "the job's steps"]);
  });
});

describe("in a GitHub job", () => {
  const files = { ".nvmrc": "22", "api/go.mod": "module m\ngo 1.25", "api/cmd/main.go": "", "examples/a/.nvmrc": "12" };
  const programs = { node: "v22.1.0", npm: "10.9.0", go: "go version go1.22.5 linux/amd64" };

  test.each([
    ["- run: npm test", []],
    ["- run: go version", []],
    ["- run: go build\n  working-directory: api/cmd", ["need-go-api"]],
    ["- uses: actions/setup-go@v6\n- run: cd api && go build", []],
    ["- run: cd api && go build\n- uses: actions/setup-go@v6", ["need-go-api"]],
    ["- uses: acme/unknown@v1\n- run: cd api && go build", []],
    ["- run: cd examples/a && npm test", []],
  ])("%j gives %j", async (steps, expected) => {
    expect((await runInJob(steps, files, programs)).findings).toEqual(expected);
  });

  test("the verdict names a need that no step uses, but not one that a step sets up", async () => {
    const { checks } = await runInJob("- uses: actions/setup-node@v6\n- run: npm test", files, { go: programs.go });
    expect(checks["need-go-api"].notChecked).toEqual({ what: "go >=1.25", why: "not used by this job" });
    expect(Object.values(checks).filter(({ notChecked }) => notChecked)).toHaveLength(1);
  });

  test("missing programs that are installed together are one finding, on the first call's line", async () => {
    const { checks, findings } = await runInJob("- run: npm ci\n- run: npx tsc\n- run: jq . a.json", {}, { jq: "" });
    expect([findings, checks["need-jq"].status]).toEqual([["need-npm"], "ok"]);
    expect(checks["need-npm"].location).toEqual({ file: ".github/workflows/ci.yml", line: 8 });
  });

  test.each([
    ["pinned", { ".nvmrc": "22" }, {}, ["need-node"]],
    ["declared", {}, declare("node"), []],
    ["declared for other jobs", {}, declare("npm", { jobs: ["web"] }), ["need-npm"]],
  ])("a missing program whose tool is %s", async (_, files, context, expected) => {
    expect((await runInJob("- run: npm ci", files, {}, context)).findings).toEqual(expected);
  });

  test("mise's action meets the pins of its own files", async () => {
    const steps = "- uses: jdx/mise-action@v3\n- run: node a.js";
    expect((await runInJob(steps, { "mise.toml": 'tools.node = "22"' }, NODE_18)).findings).toEqual([]);
  });

  test("a workflow may tell CMake 4 to take an old project", async () => {
    const run = (options) =>
      runInJob(
        `- run: cmake ${options} .`,
        { "CMakeLists.txt": "cmake_minimum_required(VERSION 3.1)" },
        { cmake: BANNERS.cmake("4.0.0") },
      );
    expect((await run("")).findings).toEqual(["need-cmake"]);
    expect((await run("-DCMAKE_POLICY_VERSION_MINIMUM=3.5")).findings).toEqual([]);
  });

  test("the plan knows the tools that the job uses", async () => {
    const { plan } = await runInJob("- run: ./gradlew build && protoc a.proto && frob");
    expect(plan.usedTools.map(({ name }) => name).sort()).toEqual(["java", "protoc"]);
  });
});

describe("Docker", () => {
  const docker = (answers) => ({ docker: ([command]) => answers[command] ?? "Docker version 28.0.4, build b8034c0" });
  const down = docker({ info: { exitCode: 1, stderr: "Cannot connect to the Docker daemon" } });

  test.each([
    ["required", down, declare("docker"), "warn"],
    ["required and running", docker({}), declare("docker"), "ok"],
    ["required and broken", { docker: { exitCode: 127 } }, declare("docker"), "na"],
    ["required and missing", {}, declare("docker"), undefined],
    ["optional", down, declare("docker", { required: false }), undefined],
    ["only installed", down, {}, undefined],
  ])("that is %s", async (_, programs, context, status) => {
    expect((await runNeeds({}, programs, context)).checks["need-docker-daemon"]?.status).toBe(status);
  });

  test.each([
    ["- run: docker build .", down, ["need-docker-daemon"]],
    ["- run: docker --version", down, []],
    ["- run: docker compose up", {}, ["need-docker"]],
    [
      "- run: docker compose up",
      docker({ compose: { exitCode: 1, stderr: "docker: 'compose' is not a docker command." } }),
      ["need-docker-compose"],
    ],
  ])("in the step %j", async (steps, programs, expected) => {
    expect((await runInJob(steps, {}, programs)).findings).toEqual(expected);
  });

  test("whose socket is closed to this user has its own remedy", async () => {
    const programs = docker({ info: { exitCode: 1, stderr: "permission denied while trying to connect" } });
    const { checks } = await runNeeds({}, programs, declare("docker"));
    expect(checks["need-docker-daemon"].remedy.command).toContain("usermod");
  });
});

describe("the walk", () => {
  test.each(["examples/a", "a/tests", "http_example", "third_party/a", "node_modules/a", ".github", "a/b/c/d/e/f"])(
    "leaves %s alone",
    async (folder) => {
      expect((await runNeeds({ [`${folder}/.nvmrc`]: "22" })).checks).toEqual({});
    },
  );

  test("leaves other repositories, parts of a CMake project and a home folder alone", async () => {
    const cmake = (version) => `cmake_minimum_required(VERSION ${version})`;
    const files = {
      "lib/.git": "",
      "lib/.nvmrc": "22",
      "CMakeLists.txt": cmake("3.10"),
      "gui/CMakeLists.txt": cmake("4.1"),
    };
    expect((await runNeeds(files, { cmake: BANNERS.cmake("3.20.0") })).findings).toEqual([]);
    expect((await runNeeds({ "a/.nvmrc": "22" }, {}, { env: { HOME: "/repo" } })).findings).toEqual([]);
  });

  test("starts at the working directory, whose needs may be stated above it", async () => {
    const files = {
      "Cargo.toml": cargo("1.82"),
      "a/Cargo.toml": "[package]\nrust-version.workspace = true",
      "b/.nvmrc": "22",
    };
    const { checks, findings } = await runNeeds(files, {}, { cwd: "/repo/a" });
    expect([findings, checks["need-rustc"].location.file]).toEqual([["need-rustc"], "Cargo.toml"]);
  });

  test("is bounded, and says so", async () => {
    const files = Object.fromEntries(Array.from({ length: 201 }, (_, index) => [`p${index}/.nvmrc`, "18"]));
    const { checks, host } = await runNeeds(files, NODE_18);
    const unchecked = Object.values(checks).flatMap(({ notChecked }) => notChecked ?? []);
    expect(host.calls).toHaveLength(24);
    expect(unchecked).toEqual([
      { what: "node 18", why: "over the limit" },
      { what: "further folders", why: "over the limit" },
    ]);
  });

  test.runIf(posix)("asks a shim in each folder, and follows no link", async () => {
    const m = machine({
      files: { "a/.nvmrc": "22", "b/.nvmrc": "22" },
      tools: { node: `case "$PWD" in */a) ${prints("v22.1.0")};; *) ${prints("v18.0.0")};; esac` },
    });
    write(path.join(m.home, "outside/.nvmrc"), "20");
    fs.symlinkSync(path.join(m.home, "outside"), path.join(m.cwd, "link"));
    const { checks, findings } = await runNeedsOn(m.host());
    expect([findings, checks["need-node-b"].reproduce]).toEqual([["need-node-b"], ["(cd b && node --version)"]]);
  });
});

test("tools enter the report only where the pack was named", async () => {
  const run = (context) => runNeeds({ "Cargo.toml": cargo("1.70") }, { rustc: BANNERS.rustc("1.80.0") }, context);
  expect((await run({})).checks["need-rustc"].tools).toEqual({});
  expect((await run({ arePacksNamed: true })).checks["need-rustc"].tools.rustc.version).toBe("1.80.0");
});

test("the projects of a repository are listed with their needs", async () => {
  const files = { ".nvmrc": "22", "api/Cargo.toml": cargo("1.82"), "api/uv.lock": "", "examples/go.mod": "" };
  expect(await listProjects(fakeHost({ files }), "/repo")).toMatchObject([
    { folder: ".", needs: [{ tool: "node", file: ".nvmrc", wanted: "22", isPin: true }] },
    {
      folder: "api",
      needs: [
        { tool: "rustc", wanted: ">=1.82", isPin: false },
        { tool: "uv", file: "api/uv.lock" },
      ],
    },
  ]);
});

test.each([
  ["main.tf.json", "{\n,", 2],
  ["composer.json", "[]", 1],
])("%s with %j is a warning on its line", async (file, text, line) => {
  const { checks, findings } = await runNeeds({ [file]: text });
  expect(findings.map((id) => checks[id].location)).toEqual([{ file, line }]);
});

test("CMake takes the numbers that its minimum begins with", async () => {
  const files = { "CMakeLists.txt": "cmake_minimum_required(VERSION 3.15..4.3)" };
  const { checks } = await runNeeds(files, { cmake: BANNERS.cmake("3.31.6") });
  expect(checks["need-cmake"]).toMatchObject({ status: "ok", wanted: ">=3.15 (CMakeLists.txt)" });
});

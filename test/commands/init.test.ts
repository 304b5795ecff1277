import path from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { runInit } from "../../src/commands/init.js";
import { loadConfig } from "../../src/config/load.js";
import { fakeHost } from "../support/fake-host.js";
import { machine } from "../support/machine.js";

const load = (text) => loadConfig({ name: "doctor.yml", text, base: "/repo" }, { root: "/repo" });
const uncommented = (config) => config.replace(/^# (?=tools:|checks:| {2})/gm, "");
const configFor = async (files) => (await runInit(fakeHost({ files }), "/repo")).config;
const empty = (...names) => Object.fromEntries(names.map((name) => [name, ""]));

/** A question mark stands for an optional tool. */
test.each([
  [{}, []],
  [{ ".nvmrc": "22\n" }, ["node"]],
  [{ "package.json": '{"packageManager":"pnpm@9.1.0"}', "pnpm-lock.yaml": "" }, ["pnpm", "node"]],
  [{ "package.json": "{oops", "package-lock.json": "" }, ["node", "npm"]],
  [{ "package.json": "{}", "bun.lock": "" }, ["bun"]],
  [{ ".python-version": "2.7", "requirements.txt": "" }, ["python"]],
  [empty("pyproject.toml", "uv.lock"), ["python3", "uv"]],
  [{ ".tool-versions": "golang 1.23\nmy-plugin 1\n./evil 2\n", "go.mod": "go 1.21" }, ["go"]],
  [{ "rust-toolchain": "1.80", "Cargo.toml": "" }, ["rustc", "cargo"]],
  [empty("pom.xml"), ["java", "mvn"]],
  [empty("pom.xml", "mvnw", "build.gradle.kts", "gradlew"), ["java"]],
  [empty("Gemfile", "My App.sln", "a\nb: c.tf"), ["ruby", "bundle", "dotnet"]],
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

test("it gives the path and the step, and writes nothing", async () => {
  const m = machine();
  const result = await runInit(m.host(), m.cwd);
  expect(result.path).toBe(path.join(m.cwd, ".github", "doctor.yml"));
  expect(parse(result.step)).toEqual([{ uses: "OWNER/ci-doctor@v1" }]);
  expect(m.host().list(m.cwd)).toEqual([]);
});

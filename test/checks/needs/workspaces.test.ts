import { expect, test } from "vitest";
import { BANNERS, runInJob, runNeeds } from "./run.js";

const PROGRAMS = {
  rustc: BANNERS.rustc("1.80.0"),
  cargo: "cargo 1.80.0",
  node: "v18.20.0",
  npm: "10.9.0",
  pnpm: "9.12.3",
  java: BANNERS.java("17.0.9"),
  mvn: BANNERS.mvn("3.9.9"),
};
const CRATE = { "crates/core/Cargo.toml": '[package]\nrust-version = "1.85"\n' };
const PACKAGE = { "package.json": "{}", "apps/web/package.json": '{"engines":{"node":">=22"}}' };
const cargoWorkspace = (rest = "") => ({ ...CRATE, "Cargo.toml": `[workspace]\nmembers = ["crates/*"]\n${rest}` });
const npmWorkspace = (...workspaces) => ({ ...PACKAGE, "package.json": JSON.stringify({ workspaces }) });
const MAVEN = {
  "pom.xml": "<project><modules><module>api</module></modules></project>",
  "api/pom.xml": "<project><properties><maven.compiler.release>21</maven.compiler.release></properties></project>",
};

test.each([
  ["cargo test", cargoWorkspace(), "need-rustc-crates-core"],
  ["cargo test --workspace", cargoWorkspace('[package]\nname = "app"'), "need-rustc-crates-core"],
  ["npm ci", npmWorkspace("./apps/*/"), "need-node-apps-web"],
  ["pnpm install", { ...PACKAGE, "pnpm-workspace.yaml": "packages: [apps/**]" }, "need-node-apps-web"],
  ["mvn -B clean verify", MAVEN, "need-java-api"],
])("%j at a workspace's root is held to a member's range", async (command, files, id) => {
  expect((await runInJob(`- run: ${command}`, files, PROGRAMS)).findings).toEqual([id]);
});

test.each([
  ["cargo test -p other", cargoWorkspace()],
  ["cargo fmt", cargoWorkspace()],
  ["cargo test $FLAGS", cargoWorkspace()],
  ["cargo test", cargoWorkspace('[package]\nname = "app"')],
  ["cargo test", cargoWorkspace('default-members = ["cli"]')],
  ["cargo test", cargoWorkspace('exclude = ["crates/core"]')],
  ["npm run lint", npmWorkspace("apps/*")],
  ["npm ci --workspace other", npmWorkspace("apps/*")],
  ["npm ci", npmWorkspace("*")],
  ["npm ci", npmWorkspace("apps/*", "!apps/web")],
  ["npm ci", { ...npmWorkspace("apps/*"), "apps/web/package.json": "{}", "apps/web/.nvmrc": "22" }],
  ["pnpm install", { ...PACKAGE, "pnpm-workspace.yaml": "packages: [" }],
  ["mvn verify -pl other", MAVEN],
])("%j is not held to a folder that it may leave out (%#)", async (command, files) => {
  expect((await runInJob(`- run: ${command}`, files, PROGRAMS)).findings).toEqual([]);
});

test("a folder for odd jobs counts only with a lock file, or where a step works in it", async () => {
  const files = { "dev/package.json": '{"volta":{"node":"6.11.1"}}' };
  const { checks } = await runNeeds(files, PROGRAMS);
  expect(checks["need-node-dev"]).toMatchObject({ status: "na", notChecked: { why: "may not be needed" } });
  expect((await runNeeds({ ...files, "dev/yarn.lock": "" }, PROGRAMS)).findings).toEqual(["need-node-dev"]);
  expect((await runInJob("- run: cd dev && npm test", files, PROGRAMS)).findings).toEqual(["need-node-dev"]);
});

test("build/cmake is a project, unless build is a build tree", async () => {
  const files = { "build/cmake/CMakeLists.txt": "cmake_minimum_required(VERSION 3.28)" };
  const cmake = { cmake: BANNERS.cmake("3.20.0") };
  expect((await runNeeds(files, cmake)).findings).toEqual(["need-cmake-build-cmake"]);
  expect((await runInJob("- run: cmake -S build/cmake", files, cmake)).findings).toEqual(["need-cmake-build-cmake"]);
  expect((await runNeeds({ ...files, "build/CMakeCache.txt": "" }, cmake)).findings).toEqual([]);
});

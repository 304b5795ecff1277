// biome-ignore-all lint/suspicious/noTemplateCurlyInString: Maven and CMake write their variables so
import { describe, expect, test } from "vitest";
import { MANIFESTS } from "../../../src/checks/needs/manifests/index.js";
import { forAll, textOf } from "../../support/property.js";
import { BANNERS, runNeeds } from "./run.js";

const pom = (body) => `<project>\n${body}\n</project>`;
const properties = (values) =>
  `<properties>${Object.entries(values)
    .map(([name, value]) => `<${name}>${value}</${name}>`)
    .join("")}</properties>`;
const plugin = (name, body) =>
  `<build><plugins><plugin><artifactId>${name}</artifactId>${body}</plugin></plugins></build>`;
const enforce = (rule, version, more = "") =>
  plugin(
    "maven-enforcer-plugin",
    `<executions><execution><configuration><rules><${rule}><version>${version}</version>${more}</${rule}></rules></configuration></execution></executions>`,
  );
const php = (constraint) => JSON.stringify({ require: { php: constraint } });
const terraform = (constraint) => `terraform {\n  required_version = "${constraint}"\n}\n`;
const TOOLCHAIN_21 = "java {\n  toolchain {\n    languageVersion = JavaLanguageVersion.of(21)\n  }\n}\n";

async function checkVersion(files, tool, version, options) {
  return (await runNeeds(files, { [tool]: BANNERS[tool](version) }, options)).checks[`need-${tool}`];
}

test.each([
  ["Cargo.toml", '[package]\nrust-version = "1.82"', "rustc", "1.82.0 1.90.1", "1.81.9"],
  [
    "Cargo.toml",
    '[package]\nrust-version.workspace = true\n[workspace.package]\nrust-version = "1.82.1"',
    "rustc",
    "1.82.1",
    "1.82.0",
  ],
  [
    "CMakeLists.txt",
    "#[[\ncmake_minimum_required(VERSION 9)\n]]\nCMake_Minimum_Required (\n VERSION 3.20 # why\n FATAL_ERROR)",
    "cmake",
    "3.20.0 4.1.0",
    "3.19.8",
  ],
  ["CMakeLists.txt", "cmake_minimum_required(VERSION 2.8.12)", "cmake", "3.31.6", "4.0.0 2.8.11"],
  ["CMakeLists.txt", 'cmake_minimum_required(VERSION "3.1...3.10")', "cmake", "3.1.0 4.0.0", "3.0.2"],
  [
    "CMakeLists.txt",
    "if(WIN32)\n  cmake_minimum_required(VERSION 3.25)\nendif()\ncmake_minimum_required(VERSION 3.10)",
    "cmake",
    "3.10.2",
    "3.9.0",
  ],
  ["pom.xml", pom(properties({ "java.version": "1.8" })), "java", "1.8.0_392 21.0.2", "1.7.0_80"],
  ["pom.xml", pom(properties({ a: "${b}", b: 17, "maven.compiler.target": "${a}" })), "java", "17", "11.0.22"],
  [
    "pom.xml",
    pom(
      properties({ "java.version": 11 }) +
        plugin("maven-compiler-plugin", "<configuration><release>21</release></configuration>"),
    ),
    "java",
    "21.0.2",
    "17.0.9",
  ],
  ["pom.xml", pom(enforce("requireJavaVersion", "[17,22)")), "java", "17.0.1 21.0.9", "11.0.2 22"],
  ["pom.xml", pom(enforce("requireJavaVersion", "[1.8.0-40,1.9),[11,)")), "java", "1.8.0_392 25", "1.8.0_31 10.0.2"],
  ["pom.xml", pom(`<name>Ren&eacute;</name>${enforce("requireMavenVersion", "3.6.3")}`), "mvn", "3.6.3 4.0.0", "3.6.2"],
  ["build.gradle", TOOLCHAIN_21, "java", "21.0.2", "17.0.9 25"],
  ["build.gradle.kts", "// jvmToolchain(8)\nkotlin { jvmToolchain(17) }", "java", "17.0.9", "1.8.0_392"],
  ["build.gradle.kts", "java.toolchain.languageVersion.set(JavaLanguageVersion.of(8))", "java", "1.8.0_392", "17.0.9"],
  ["gradle/gradle-daemon-jvm.properties", "#generated\ntoolchainVersion=21\n", "java", "21.0.2", "17.0.9"],
  ["Gemfile", "=begin\nruby '2.0.0'\n=end\nruby '3.2.5' # why", "ruby", "3.2.5", "3.2.6"],
  ["Gemfile", 'ruby "~> 3.2"', "ruby", "3.2.0 3.4.1", "3.1.9 4.0.0"],
  ["gems.rb", 'ruby(">= 3.1.0", "< 3.4")', "ruby", "3.3.9", "3.4.0"],
  ["Gemfile", 'ruby "3.1.4", engine: "jruby", engine_version: "9.4.5.0"', "ruby", "3.1.4", "3.3.0"],
  ["shop.gemspec", "  s.required_ruby_version = Gem::Requirement.new('>= 2.7.8')", "ruby", "4.0.0", "2.7.7"],
  ["composer.json", php("~8.1"), "php", "8.1.0 8.4.2", "8.0.30 9.0.0"],
  ["composer.json", php("~8.1.2"), "php", "8.1.9", "8.1.1 8.2.0"],
  ["composer.json", php("^7.2.5|^8.0"), "php", "7.4.33 8.3.6", "7.2.4 9.0.0"],
  ["composer.json", php(">= 8.1,<8.4 || 7.4.*"), "php", "7.4.1 8.3.99", "8.0.1 8.4.0"],
  ["composer.json", php("7.4 - 8.1"), "php", "8.1.30", "8.2.0"],
  ["composer.json", php(">8.1@dev"), "php", "8.1.1", "8.1.0"],
  [
    "mix.exs",
    '@needs "~> 1.15"\n# elixir: "~> 9.0",\ndef project, do: [elixir: @needs]',
    "elixir",
    "1.19.5",
    "1.14.5 2.0.0",
  ],
  [
    "mix.exs",
    '[elixir: "~> 1.14.2 or >= 1.16.0-dev and < 1.18.0", deps: []]',
    "elixir",
    "1.14.5 1.17.0",
    "1.15.0 1.18.0",
  ],
  ["pubspec.yaml", "environment:\n  sdk: ^3.4.0-282.1.beta", "dart", "3.4.0 3.9.2", "3.3.4 4.0.0"],
  ["pubspec.yaml", "environment:\n  sdk: '>=2.12.0 <3.0.0'", "dart", "3.5.0", "2.10.0"],
  ["pubspec.yaml", "environment:\n  sdk: '>=2.7.0 <3.0.0'", "dart", "2.19.0", "3.0.0"],
  ["pubspec.yaml", "environment:\n  flutter: '>=2.2.0 <3.0.0'", "flutter", "3.24.0", "2.0.6"],
  [".fvmrc", '{"flutter":"3.19.0@beta"}', "flutter", "3.19.0", "3.19.1"],
  [".fvm/fvm_config.json", '{"flutterSdkVersion":"3.7.12"}', "flutter", "3.7.12", "3.10.0"],
  [
    "versions.tf",
    `/* ${terraform("9")} */\nx = <<-EOT\n${terraform("8")}  EOT\n${terraform("~> 1.5, != 1.6.0")}`,
    "terraform",
    "1.5.0 1.11.4",
    "1.6.0 2.0.0",
  ],
  ["main.tf", terraform("1.5"), "terraform", "1.5.0", "1.5.1"],
  ["main.tf.json", '{"terraform": {"required_version": "~> 1.5.0"}}', "terraform", "1.5.7", "1.6.0"],
  ["uv.toml", 'required-version = "0.9.1"', "uv", "0.9.1", "0.9.2"],
  ["pyproject.toml", '[tool.uv]\nrequired-version = ">=0.8,<0.10"', "uv", "0.9.1", "0.10.0"],
  ["pyproject.toml", '[tool.poetry]\nrequires-poetry = ">=2.0"', "poetry", "2.1.0", "1.8.5"],
])("%s %j takes %s %s and not %s", async (file, content, tool, taken, refused) => {
  for (const version of taken.split(" ")) {
    expect(await checkVersion({ [file]: content }, tool, version), version).toMatchObject({ status: "ok" });
  }
  for (const version of refused.split(" ")) {
    expect(await checkVersion({ [file]: content }, tool, version), version).toMatchObject({
      status: "warn",
      detail: expect.stringContaining("does not meet"),
      location: { file, line: expect.any(Number) },
    });
  }
});

test.each([
  ["CMakeLists.txt", "cmake_minimum_required(VERSION ${FLOOR})"],
  ["pom.xml", pom(properties({ "maven.compiler.release": "${of.a.remote.parent}" }))],
  ["pom.xml", pom(properties({ a: "${a}", "java.version": "${a}" }))],
  [
    "pom.xml",
    pom(
      `${properties({ "java.version": 21 })}<profiles><profile>${properties({ "java.version": 8 })}</profile></profiles>`,
    ),
  ],
  ["pom.xml", pom(properties({ "java.version": 21 }) + plugin("maven-toolchains-plugin", ""))],
  ["pom.xml", pom(enforce("requireJavaVersion", "21", "<level>WARN</level>"))],
  [
    "build.gradle",
    "tasks.register('old') { javaLauncher = javaToolchains.launcherFor { languageVersion = JavaLanguageVersion.of(8) } }",
  ],
  ["Gemfile", 'ruby file: ".ruby-version"'],
  ["Gemfile", 'ruby File.read(".ruby-version").strip'],
  ["Gemfile", 'ruby "3.2.5" unless ENV["CI"]'],
  ["Gemfile", 'if ENV["OLD"]\n  ruby "2.7.0"\nend'],
  ["Gemfile", 'ruby "~> #{RUBY_VERSION}"'],
  ["mix.exs", '[elixir: "~> " <> version()]'],
  ["main.tf", 'module "a" {\n  required_version = "9"\n}'],
])("%s %j states nothing that is certain", async (file, content) => {
  expect((await runNeeds({ [file]: content })).findings).toEqual([]);
});

test.each([
  ["Cargo.toml", '[package]\nname = "a"\nrust-version = \n', 3],
  ["Cargo.toml", '[package]\nrust-version = "^1.80"\n', 2],
  ["CMakeLists.txt", "\n\ncmake_minimum_required(VERSION three)", 3],
  ["pom.xml", "<project>\n<properties>\n</project>", 3],
  ["composer.json", '{\n"require": {\n"php" "8"}}', 3],
  ["composer.json", '{"require": {\n"php": "new"}}', 2],
  ["pubspec.yaml", "name: a\nenvironment:\n  sdk: >=3.0.0\n", 3],
  ["versions.tf", terraform("newest"), 2],
])("a broken %s warns on its line, and the other files still count", async (file, content, line) => {
  const { checks, findings } = await runNeeds({ [file]: content, Gemfile: 'ruby "3.2.5"' });
  const faults = findings.filter((id) => id !== "need-ruby").map((id) => checks[id]);
  expect(findings).toContain("need-ruby");
  expect(faults).toMatchObject([{ location: { file, line }, detail: expect.stringContaining("cannot be read") }]);
});

test("a module takes its properties from the parent in the repository", async () => {
  const files = {
    "pom.xml": pom(`<artifactId>parent</artifactId>${properties({ jdk: 21 })}`),
    "app/pom.xml": pom(
      `<parent><artifactId>parent</artifactId></parent>\n${properties({ "maven.compiler.release": "${jdk}" })}`,
    ),
  };
  const { checks } = await runNeeds(files, { java: BANNERS.java("17.0.9") });
  expect(checks["need-java-app"]).toMatchObject({ status: "warn", location: { file: "app/pom.xml", line: 3 } });
});

test("Maven is held to the Java in JAVA_HOME, and its wrapper brings its own Maven", async () => {
  const files = {
    "pom.xml": pom(properties({ "java.version": 21 }) + enforce("requireMavenVersion", "3.9")),
    mvnw: "",
  };
  const programs = { java: BANNERS.java("17.0.9"), "/jdk/bin/java": BANNERS.java("21.0.2") };
  expect((await runNeeds(files, programs, { env: { JAVA_HOME: "/jdk" } })).findings).toEqual([]);
  expect((await runNeeds(files, programs)).findings).toEqual(["need-java"]);
});

test.each([
  ["finds another JDK", { "/usr/lib/jvm/temurin/release": 'JAVA_VERSION="21.0.2"' }, "ok"],
  ["finds only a wrong one", { "/home/dev/.jdks/old/release": 'JAVA_VERSION="11.0.2"' }, "warn"],
  ["has a resolver", { "settings.gradle": "plugins { id 'org.gradle.toolchains.foojay-resolver-convention' }" }, "na"],
  ["is version 7", { "gradle/wrapper/gradle-wrapper.properties": "distributionUrl=gradle-7.6-bin.zip" }, "na"],
  ["is given paths", { "gradle.properties": "org.gradle.java.installations.paths=/opt/a" }, "na"],
  ["stands beside Maven", { "pom.xml": pom("") }, "na"],
])("another Java than the toolchain's, where Gradle %s", async (_, files, status) => {
  expect((await checkVersion({ "build.gradle": TOOLCHAIN_21, ...files }, "java", "17.0.9")).status).toBe(status);
});

test("a Gradle toolchain may come from the version catalog", async () => {
  const files = {
    "build.gradle.kts":
      "java { toolchain { languageVersion.set(libs.versions.build.jdk.map(JavaLanguageVersion::of)) } }",
    "gradle/libs.versions.toml": '[versions]\nbuild-jdk = "21"',
  };
  expect((await checkVersion(files, "java", "17.0.9")).detail).toBe("java 17.0.9 does not meet 21 (build.gradle.kts)");
});

test("CMake 4 takes an old project where it is told to, and otherwise the remedy is in the file", async () => {
  const files = { "CMakeLists.txt": "cmake_minimum_required(VERSION 3.1)" };
  expect((await checkVersion(files, "cmake", "4.0.0")).remedy.description).toContain("VERSION 3.1...3.10");
  const env = { CMAKE_POLICY_VERSION_MINIMUM: "3.5" };
  expect((await checkVersion(files, "cmake", "4.0.0", { env })).status).toBe("ok");
});

describe("PHP's extensions", () => {
  const composer = (more = {}) =>
    JSON.stringify({ require: { "ext-json": "*", "ext-Zend-OPcache": "*", "ext-intl": "*", ...more } }, null, 1);
  const programs = { php: ([arg]) => (arg === "-m" ? "[PHP Modules]\njson\nZend OPcache\n" : BANNERS.php("8.3.6")) };

  test("that php -m lacks are one finding", async () => {
    const { checks, findings } = await runNeeds({ "composer.json": composer({ "ext-gd": "*" }) }, programs);
    expect(findings).toEqual(["need-php-extensions"]);
    expect(checks["need-php-extensions"]).toMatchObject({
      detail: "php does not load ext-intl, ext-gd, which composer.json requires",
      location: { file: "composer.json", line: 5 },
    });
  });

  test("may be provided by a package", async () => {
    const lock = JSON.stringify({ packages: [{ provide: { "ext-intl": "*" } }] });
    expect((await runNeeds({ "composer.json": composer(), "composer.lock": lock }, programs)).findings).toEqual([]);
  });

  test("are no second finding beside a missing PHP", async () => {
    expect((await runNeeds({ "composer.json": composer() })).findings).toEqual(["need-php"]);
  });
});

describe.each(MANIFESTS.map(({ path }) => path.replace("*", "a")))("%s", (file) => {
  const expectSound = async (content) => {
    for (const check of Object.values((await runNeeds({ [file]: content })).checks)) {
      expect(check.id).toMatch(/^(need|pin)(-[a-z0-9]+)*$/);
      expect(check.detail.length).toBeLessThan(3000);
      expect(check.detail).not.toMatch(/undefined|is not a function|call stack/);
    }
  };

  test("may hold anything", () => {
    const words = [
      'ruby "',
      'elixir: "',
      "cmake_minimum_required(VERSION ",
      "<project>",
      '{"require":{"php":',
      "environment:\n sdk: ",
    ];
    return forAll(textOf(...words, "toolchain", "__proto__", "1", ...' \n"{}[]()=:#.*-~>,'.split("")), expectSound);
  });

  test("may be long and repetitive", async () => {
    for (const piece of [" ", "\n", "<a>", "toolchain ", 'ruby "', "elixir: ", '"', "/*", "if(", "required_version "]) {
      await expectSound(`${piece.repeat(100_000 / piece.length)}!`);
    }
  }, 60_000);
});

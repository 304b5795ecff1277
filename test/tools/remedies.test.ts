import { describe, expect, it } from "vitest";
import { suggestInstall, suggestRepair } from "../../src/tools/remedies.js";
import { fakeHost, ran } from "../support/fake-host.js";

const having = (names, members = {}) =>
  fakeHost({ programs: Object.fromEntries(names.split(" ").map((name) => [name, ""])), ...members });
const onGitHub = { env: { GITHUB_ACTIONS: "true" } };

describe("installRemedy", () => {
  it.each([
    ["linux", "apt-get sudo", "rg", undefined, "sudo apt-get update && sudo apt-get install -y ripgrep"],
    ["linux", "apk", "gh", undefined, "apk add github-cli"],
    ["linux", "dnf", "g++", undefined, "dnf install -y gcc-c++"],
    ["linux", "brew", "jq", undefined, null],
    ["linux", "apt-get", "jq", ">=1.7", null],
    ["linux", "apt-get", "gcc-13", undefined, null],
    ["linux", "apk", "npx", undefined, "apk add nodejs"],
    ["linux", "npm", "tsc", ">=5 <6", "npm install --global 'typescript@>=5 <6'"],
    ["linux", "npm", "tsc", "~=5.1", null],
    ["linux", "pipx", "poetry", "1.8", "pipx install --force 'poetry==1.8.*'"],
    ["linux", "pipx", "poetry", "^1.8", null],
    ["linux", "corepack", "yarn", undefined, "corepack enable"],
    ["macos", "brew apt-get", "jq", "latest", "brew install jq"],
    ["macos", "brew", "jq", ">=1.7", "brew install jq"],
    ["macos", "brew", "jq", "1.6", null],
    ["windows", "choco.exe", "golang", undefined, "choco upgrade -y golang"],
    ["windows", "winget.exe", "git", undefined, "winget install --exact --id Git.Git"],
  ])("on %s with %s, installs %s %s by %j", (platform, managers, name, range, command) => {
    expect(suggestInstall(having(managers, { platform }), name, range).command).toBe(command);
  });

  it("does without sudo as root", () => {
    expect(suggestInstall(having("apk sudo", { uid: 0 }), "jq").command).toBe("apk add jq");
  });

  it.each([
    ["node", undefined, "Add actions/setup-node before this step"],
    ["node", "22", "Add actions/setup-node with node-version 22 before this step"],
    ["go", ">=1.22", "Add actions/setup-go with a go-version that meets >=1.22 before this step"],
    ["npm", undefined, "Add actions/setup-node before this step; npm comes with node"],
    ["cargo clippy", "0.1", "Install cargo clippy 0.1"],
    ["mytool", undefined, "Install mytool and put it on PATH"],
    ["mytool", "2", "Install mytool 2 and put it first on PATH"],
  ])("on GitHub, for %s %s, says %j", (name, range, description) => {
    expect(suggestInstall(having("apt-get", onGitHub), name, range)).toMatchObject({ description, command: null });
  });
});

describe("brokenRemedy", () => {
  const remedyFor = (name, stderr) => suggestRepair(fakeHost(), name, ran({ stderr, exitCode: 1 }), `/bin/${name}`);

  it.each([
    ["python", "pyenv: version `3.12' is not installed (set by .python-version)", "pyenv install"],
    ["node", "No preset version installed for command node", "asdf install"],
    ["node", "mise ERROR Config files in ~/app/mise.toml are not trusted.", "mise trust"],
    ["pnpm", "Error: Network access disabled by the environment", "corepack pnpm --version"],
    ["cargo", "error: rustup could not choose a version of cargo to run", "rustup default stable"],
    ["rustc", "error: toolchain '1.80.0' is not installed", "rustup toolchain install 1.80.0"],
    ["rustfmt", "error: 'rustfmt' is not installed for the toolchain 'stable'", "rustup component add rustfmt"],
    ["git", "xcrun: error: invalid active developer path", "xcode-select --install"],
  ])("for %s that prints %j, offers %j", (name, output, command) => {
    expect(remedyFor(name, output).command).toBe(command);
  });

  it.each([
    ["mvn", "The JAVA_HOME environment variable is not defined correctly", "Set JAVA_HOME"],
    ["java", "Unable to locate a Java Runtime.", "macOS has only a stub for Java"],
    ["docker compose", "docker: unknown command: docker compose", "Docker lacks this plugin"],
    ["psql", "psql: error while loading shared libraries: libpq.so.5: cannot open", "Install the library libpq.so.5"],
    ["node", "node: /lib/libc.so.6: version `GLIBC_2.28' not found", "Use a newer system image"],
    ["npm", "/usr/bin/env: ‘node’: No such file or directory", "Install node, which npm runs on"],
    ["jq", "something else", "Reinstall jq"],
  ])("for %s that prints %j, says %j", (name, output, description) => {
    expect(remedyFor(name, output).description).toContain(description);
  });

  it("puts no shell syntax that a tool printed into a command", () => {
    expect(remedyFor("rustc", "error: toolchain 'a; touch b' is not installed").command).toBeNull();
  });
});

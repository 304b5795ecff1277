import { describe, expect, it } from "vitest";
import { suggestRepair } from "../../src/tools/repair.js";
import { fakeHost, ran } from "../support/fake-host.js";

describe("suggestRepair", () => {
  const remedyFor = (name, stderr) => suggestRepair(fakeHost(), name, ran({ stderr, exitCode: 1 }), `/bin/${name}`);

  it.each([
    ["python", "pyenv: version `3.12' is not installed (set by .python-version)", "pyenv install"],
    ["node", "No preset version installed for command node", "asdf install"],
    ["node", "mise ERROR Config files in ~/app/mise.toml are not trusted.", "mise trust"],
    ["pnpm", "Error: Network access disabled by the environment", "COREPACK_ENABLE_NETWORK=1 corepack pnpm --version"],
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
    ["git", "xcode-select: error: no developer tools were found", "Xcode's command line tools"],
    ["dotnet", "Requested SDK version: 8.0.100", "dotnet 8.0.100 (global.json)"],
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

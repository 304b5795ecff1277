import { expect, test } from "vitest";
import { indent, readSteps } from "./job.js";

const files = {
  "ci/build": "",
  "ci/test.sh": "",
  "ci/install-test-tools.sh": "",
  "ci/pack.sh": "#!/bin/sh\nzip -r a.zip a\nci/inner.sh",
  "ci/inner.sh": "#!/usr/bin/env bash\napt-get install -y jq",
  "ci/install-deps.sh": "#!/bin/sh\nsudo apt-get install -y zsh",
  "ci/again.sh": "#!/bin/sh\nci/again.sh",
  "ci/check.sh": "#!/bin/sh\necho /opt/a >> $GITHUB_PATH",
  "ci/notes.py": "#!/usr/bin/python3\nprint(1)",
  "ci/report": "#!/usr/bin/env ruby\nputs 1",
  "ci/start.py": "import subprocess",
};

/** The kind of doubt about `program`, when `earlier` is the step or script before it. */
async function findDoubt(earlier, program) {
  const step = earlier.startsWith("- ") ? earlier : `- run: |\n${indent(earlier, 4)}`;
  const { programs } = await readSteps(`${step}\n- run: ${program}\n  working-directory: last`, { files });
  return programs.find(({ name, folder }) => name === program && folder === "last").doubt?.kind;
}

test.each([
  ["- uses: actions/setup-node@v6", "npx"],
  ["- uses: Actions/Setup-Python@v6", "python3.13"],
  ["- uses: taiki-e/install-action@v2\n  with: { tool: 'just,cross' }", "just"],
  ["sudo apt-get -o A=b install -y --no-install-recommends ninja-build protobuf-compiler", "protoc"],
  ["apt install build-essential", "make"],
  ["if [ -n $A ]; then brew install go@1.24; fi", "go"],
  ["python3 -m pip install -U 'cmake>=3.28'", "ctest"],
  ["uv tool install ruff@0.9", "ruff"],
  ["npm i -g typescript@5", "tsc"],
  ["corepack enable", "pnpm"],
  ["ci/pack.sh", "jq"],
  ["cargo install --locked just", "just"],
  ["go install example.com/frob/v2@latest", "frob"],
  ["gem install bundler", "bundle"],
  ["curl -sSf https://sh.rustup.rs | sh -s -- -y", "cargo"],
  ["- uses: nick-fields/retry@v3\n  with: { command: sudo apt-get install -y jq }", "jq"],
  ["sudo install -m 755 out/helm /usr/local/bin", "helm"],
  ["curl -Lo ~/.local/bin/kind https://example.com/a", "kind"],
  ["cat a > /usr/bin/helm", "helm"],
  ['echo "JAVA_HOME=$JAVA_HOME_21_X64" >> $GITHUB_ENV', "java"],
])("after %j, %s is installed", async (earlier, program) => {
  expect(await findDoubt(earlier, program)).toBe("installed");
});

test.each([
  ["- uses: acme/get-frob@v2", "docker"],
  ["- uses: ./missing", "docker"],
  ["- uses: actions/cache@v5\n  with: { path: ~/.cargo/bin }", "frob"],
  ["- uses: astral-sh/setup-uv@v7\n  with: { activate-environment: true }", "pytest"],
  ["- shell: python\n  run: import subprocess", "docker"],
  ["python3 ci/start.py", "docker"],
  ["ci/again.sh", "docker"],
  ["ci/check.sh", "docker"],
  ["apt-get install -y postgresql", "psql"],
  ["apt-get install -y dotnet-sdk-8.0", "dotnet"],
  ["apt-get install -y golang-1.22-go", "go"],
  ["apt-get install -y $PACKAGES", "docker"],
  ["apt-get install ./a.deb", "docker"],
  ["apt-get build-dep .", "cmake"],
  ["brew bundle", "go"],
  ["pip install -r requirements.txt", "cmake"],
  ["pip install -e '.[test]'", "pytest"],
  ["pip install mkdocs-material", "ghp-import"],
  ["bundle install", "jekyll"],
  ["source .venv/bin/activate", "pytest"],
  ["curl -sSf https://example.com | sh -s -- -y", "cargo"],
  ['bash -c "$(curl https://example.com)"', "cargo"],
  ["tar -C /usr/local -xf go.tgz", "go"],
  ["cd /usr/local/bin && curl -O https://example.com/helm", "helm"],
  ['echo "$HOME/a" >> "$GITHUB_PATH"', "docker"],
  ["export PATH=$PWD/a:$PATH", "docker"],
  [". ~/env.sh", "docker"],
  ["ci/build", "docker"],
  ["bash ci/install-test-tools.sh", "docker"],
  ["make -C vendor install", "protoc"],
  ["npm run setup", "protoc"],
  ["make init", "pytest"],
  ["go build -o /usr/local/bin/frob .", "frob"],
  ["sudo systemctl start docker", "docker"],
  ["echo ~/.cargo/bin >> $GITHUB_PATH", "cargo"],
  ["PATH=$HOME/go/bin:$A:$PATH", "make"],
  ["$SUDO apt-get install a", "docker"],
  ["command -v helm || frob", "helm"],
  ["apt-get install -y libunheard-of-dev", "make"],
  ['echo "$PWD/miniconda/bin" >> $GITHUB_PATH', "git"],
  ["$PYTHON build install", "make"],
  ["apt-get install -y xvfb", "xvfb-run"],
  ["apt-get install -y valgrind", "gdb"],
  ['echo "$HOME/.local/bin" >> $GITHUB_PATH', "terraform"],
  ['echo /opt/tools >> $GITHUB_PATH; echo "$HOME/bin" >> $GITHUB_PATH', "make"],
  ['. "$HOME/.cargo/env"', "cargo"],
  [". ~/.nvm/nvm.sh && nvm install 22", "yarn"],
  ["- uses: android-actions/setup-android@v3", "sdkmanager"],
  ["- uses: actions/github-script@v8\n  with: { script: require('./ci/a.js') }", "docker"],
])("after %j, %s may be installed", async (earlier, program) => {
  expect(await findDoubt(earlier, program)).toBe("maybe-installed");
});

test.each([
  ["- uses: actions/setup-node@v6", "yarn"],
  ["- uses: actions/setup-java@v5", "mvn"],
  ["- uses: actions/cache@v5\n  with: { path: node_modules }", "frob"],
  ["- uses: docker://alpine", "frob"],
  ["- if: runner.os == 'macOS'\n  run: brew install cmake", "cmake"],
  ["apt-get update && apt-get install -y ninja-build libssl-dev", "frob"],
  ["apt-get install -y libunheard-of-dev", "cmake"],
  ["pip install ruff", "pytest"],
  ["pip install -r requirements.txt", "docker"],
  ["npm ci && npm test", "tsc"],
  ["npm install -g unheard-of", "make"],
  ["go install example.com/zap@latest", "frob"],
  ["mvn install", "frob"],
  ["- uses: taiki-e/install-action@nextest", "make"],
  ["apt-get install -y valgrind libtool", "make"],
  ["PATH=$HOME/go/bin:$PATH", "make"],
  ["./configure && make check && ./out/tests", "frob"],
  ["ci/test.sh", "frob"],
  ["apt-get install -y libunheard-of-dev", "git"],
  ["apt-get install -y libncurses-dev libgtk-3-dev", "make"],
  ["pip install unheard-of", "sha256sum"],
  ['echo "$HOME/.local/bin" >> $GITHUB_PATH', "make"],
  ["echo ~/.dotnet/tools >> $GITHUB_PATH", "docker"],
  ['. "$HOME/.cargo/env"', "docker"],
  [". /etc/os-release", "frob"],
  [". ~/.nvm/nvm.sh && nvm install 22", "make"],
  ["curl -sSf https://sh.rustup.rs | sh -s -- -y", "protoc"],
  ["$CC --version && $CARGO build", "make"],
  ['echo "$(pwd)/sdk/bin" >> $GITHUB_PATH', "curl"],
  ["node -p process.env.HOME", "make"],
  ["- uses: android-actions/setup-android@v3", "java"],
  ["- uses: nick-fields/retry@v3\n  with: { command: npm ci }", "make"],
  ["- uses: actions/github-script@v8\n  with: { script: require('fs').rmSync('a') }", "docker"],
  ["bash ci/pack.sh", "frob"],
  ["ci/install-deps.sh", "frob"],
  ["ci/notes.py | perl -ne print", "frob"],
  ["cp a.txt target/bin/ && tar -xf a.tgz", "frob"],
])("after %j, %s is still needed", async (earlier, program) => {
  expect(await findDoubt(earlier, program)).toBeUndefined();
});

test("what only a script of the project calls is no finding", async () => {
  const { programs } = await readSteps("- run: ci/pack.sh", { files });
  expect(programs[0]).toMatchObject({ name: "zip", line: 6, doubt: { kind: "conditional" } });
});

test("a script of the project needs the interpreter that it looks up on PATH", async () => {
  const { programs } = await readSteps("- run: ci/report", { files });
  expect(programs).toEqual([{ name: "ruby", file: ".github/workflows/ci.yml", line: 6, folder: "." }]);
});

test("only what comes first counts, and the reason names it", async () => {
  const { tools, setups } = await readSteps("- run: go vet\n- uses: actions/setup-go@v6\n- run: go -C api vet");
  expect(tools.map(({ folder, doubt }) => [folder, doubt?.reason])).toEqual([
    [".", undefined],
    ["api", "actions/setup-go sets it up first (.github/workflows/ci.yml:7)"],
  ]);
  expect(setups).toContainEqual({ name: "go", by: "actions/setup-go", file: ".github/workflows/ci.yml", line: 7 });
});

test.each([
  ["- uses: jdx/mise-action@v3", "mise"],
  ["- run: . ~/.nvm/nvm.sh && nvm install", "nvm"],
])("%j names its version manager among the setups", async (steps, manager) => {
  expect((await readSteps(steps)).setups.map(({ name }) => name)).toEqual([manager]);
});

test("a folder of the project that is already on PATH may be filled later", async () => {
  const { programs } = await readSteps("- run: npm ci && tsc", { env: { PATH: "/bin:/repo/node_modules/.bin" } });
  expect(programs.map(({ doubt }) => doubt?.kind)).toEqual([undefined, "maybe-installed"]);
});

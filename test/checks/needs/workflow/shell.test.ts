// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are shell and workflow expressions
import { expect, test } from "vitest";
import { listNeeded, readScript, readSteps } from "./job.js";

test.each([
  ["FLAGS=-v sudo -E protoc a.proto | jq .", "sudo protoc jq"],
  ["mkdir -p out && cd out && cmake .. && ninja", "cmake ninja"],
  ['version=$(jq -r .version a.json); echo "`git describe`"', "jq git"],
  ["diff <(helm template .) out.yml", "helm"],
  ["env -u A B=1 nice -n 5 timeout -k 1 5m time -p frob", "timeout frob"],
  ["xvfb-run -a -s '-screen 0 1x1x24' frob", "xvfb-run frob"],
  ["find . -name '*.sh' | xargs -n1 shellcheck", "shellcheck"],
  ["bash -ec 'frob; zip -r a.zip a'", "frob zip"],
  ["exec frob", "frob"],
  ["CC='ccache gcc'; EMPTY=; $EMPTY $CC a.c", "ccache"],
  ["build() { cmake .; }\nunused() { helm lint; }\nbuild", "cmake"],
  ["for kind in debug release; do frob $kind; done", "frob"],
  ["frob || exit 1\nzap || { echo failed; exit 2; }", "frob zap"],
  ["[ -f a ] || exit 1\nfrob", "frob"],
  ["cat <<EOF\nterraform apply\n$(frob)\nEOF\ncat <<'EOF'\n$(zap)\nEOF", "frob"],
  ["docker compose up -d", "docker docker compose"],
  ["./gradlew build", "java"],
])("%j needs %j", async (script, names) => {
  expect(listNeeded(await readScript(script))).toBe(names);
});

test.each([
  'echo "cmake" # make',
  "if command -v ccache; then ccache -s; fi",
  "if frob; then echo yes; fi",
  "command -v frob >/dev/null && frob",
  "[[ -n $A ]] && frob",
  "frob || true",
  "frob && zap || echo failed",
  "frob || zap || exit 1",
  "! frob",
  "frob &",
  "frob 2>/dev/null",
  "case $A in a) frob;; esac",
  "while read -r line; do frob; done < a",
  "for file in *.proto; do protoc $file; done",
  "[ -f a ] || exit 0\nfrob",
  "set +e\nfrob\necho done",
  "git ls-files || true | xargs -r frob",
  "echo ${A:-$(frob)}",
  "$FROB build",
  "if [ -n $A ]; then tool=zap; else tool=frob; fi\n$tool",
  "./build/frob && ../zap",
  "nvm use 22",
  "echo $(nproc)",
  "if then frob",
  "env --chdir=a -i frob",
  "again() { again; again; }",
])("%j needs nothing", async (script) => {
  expect(listNeeded(await readScript(script))).toBe("");
});

test.each([
  ["- run: |\n    echo a\n\n    frob", 9],
  ["- run: >\n    echo a &&\n    frob", 8],
  ["- name: a\n  run: echo a\n    && frob", 8],
  ['- run: "echo a\\nfrob"', 6],
  ["- run: |\n    echo ${{\n      github.sha }}\n    echo \\\n      a\n    frob", 11],
  ["- run: |\n    ${{ matrix.lines }}\n    frob\n    echo frob", 8],
  ["- if: false\n  run: &script frob\n- run: *script", 7],
])("in %j, frob is on line %i", async (steps, line) => {
  const { programs } = await readSteps(steps, { job: "strategy: {}", matrix: { lines: "echo a\necho b" } });
  expect(programs.find(({ name }) => name === "frob").line).toBe(line);
});

test.each([
  ["npm ci", "node . npm ."],
  ["cd web && yarn", "node web yarn web"],
  ["(cd web; go vet); cargo test", "go web rustc ."],
  ["pushd a; pushd b; go vet; popd; cargo test", "go a/b rustc a"],
  ["cd $GITHUB_WORKSPACE/a/../api; bundle exec rake", "ruby api bundle api"],
  ["pnpm -C web test", "node web pnpm web"],
  ["cargo test --manifest-path=cli/Cargo.toml", "rustc cli"],
  ["terraform -chdir=infra plan", "terraform infra"],
  ["./mvnw -f server/pom.xml verify", "java server"],
  ["cd $SOMEWHERE; go vet", "go ?"],
  ["cd /tmp; go vet", "go ?"],
  ["if [ -d a ]; then cd a; fi; go vet", "go ?"],
  ["cargo +nightly fmt; python3.12 -V; docker login", ""],
  ["uv run pytest", "uv ."],
])("%j uses %j", async (script, expected) => {
  const { tools } = await readScript(script);
  expect(tools.map(({ tool, folder = "?" }) => `${tool} ${folder}`).join(" ")).toBe(expected);
});

test.each([
  ["- shell: python\n  run: frob(1)", "linux", "python"],
  ["- shell: pwsh\n  run: Get-Date", "linux", "pwsh"],
  ["- shell: bash {0}\n  run: frob; zap", "linux", "bash zap"],
  ["- shell: bash -el {0}\n  run: frob", "linux", "bash"],
  ["- run: |\n    dotnet build\n    if ($a) { cargo build }\n    go vet", "windows", "dotnet"],
  ["- run: Remove-Item a", "windows", ""],
  ["- shell: cmd\n  run: cargo build", "windows", "cargo"],
  ["- shell: cmd\n  run: if exist a cargo build", "windows", ""],
  ["- shell: bash\n  run: cygpath -w . | perl -p; cargo build", "windows", "cargo"],
])("%j on %s needs %j", async (steps, platform, names) => {
  expect(listNeeded(await readSteps(steps, { platform }))).toBe(names);
});

test("sudo finds programs in folders that are not on the job's PATH", async () => {
  const files = { "/usr/sbin/useradd": "", "/usr/sbin/ldconfig": "" };
  expect(listNeeded(await readScript("sudo useradd a; ldconfig", { files }))).toBe("sudo ldconfig");
});

test("functions that multiply without end give a reason", async () => {
  expect(await readScript("a() { a; a; a; a; a; a; }\na")).toMatchObject({ readable: false });
});

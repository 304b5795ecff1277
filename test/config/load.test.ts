import { describe, expect, test } from "vitest";
import { loadConfig } from "../../src/config/load.js";
import { DoctorError } from "../../src/errors.js";
import { forAll, textOf } from "../support/property.js";

const load = (text, context = {}) => loadConfig({ name: "d.yml", text, base: "repo" }, { root: "repo", ...context });

function mistakes(text, context) {
  try {
    load(text, context);
    return [];
  } catch (error) {
    expect(error).toBeInstanceOf(DoctorError);
    expect(error.code).toBe("E_CONFIG");
    return error.message.split("\n");
  }
}

describe("what a config says", () => {
  test.each(["", "# nothing\n", "---\n", "{}", "tools:\nchecks:\n  # - later\npacks:"])("%j is empty", (text) => {
    expect(load(text)).toEqual({ tools: [], checks: [], causes: [], packOptions: {}, configBase: "repo" });
  });

  test.each(["tools:\n  python3: 3.10", '{\n\t"tools": {"python3": 3.10}\n}'])("3.10 stays 3.10 in %j", (text) => {
    const [{ range }] = load(text).tools;
    expect([range.text, range.accepts("3.10.4"), range.accepts("3.1.4")]).toEqual(["3.10", true, false]);
  });

  test("JSON may have comments and trailing commas", () => {
    const text = '// top\n{ /* a\nb */ "checks": [ // c\n{ "id": "a", "http": "http://localhost/*x*/" },] }';
    expect(loadConfig({ name: "d.json", text, base: "repo" }, { root: "repo" }).checks).toMatchObject([
      { title: "http://localhost/*x*/", where: "d.json:4" },
    ]);
  });

  test("no-break spaces may lay YAML out, and stay in a value", () => {
    const text = "checks:\n_-_id:_a\n___env: A\n___title:_b_c".replaceAll("_", "\u00a0");
    expect(load(text).checks).toMatchObject([{ id: "a", title: "b\u00a0c" }]);
  });

  test("a tool is a range, nothing or a map", () => {
    const { tools } = load(`tools:
  jq:
  git: true
  docker compose: ">=2"
  mine: { args: version --short, pattern: 'b (.+)', required: no, timeout: 2, platforms: Linux, remedy: Get it }
  py: { command: [.venv/python, -I] }`);
    expect(tools).toMatchObject([
      { name: "jq", required: true, range: undefined, why: "declared at d.yml:2" },
      { name: "git", required: true, range: undefined },
      { name: "docker compose", range: { text: ">=2" } },
      {
        ...{ args: ["version", "--short"], pattern: /b (.+)/m, required: false, timeoutMs: 2000, platforms: ["linux"] },
        remedy: { description: "Get it", command: null, safety: "global-install" },
      },
      { command: [expect.stringMatching(/^repo..venv.python$/), "-I"] },
    ]);
  });

  test("a check has the shared keys, over what its kind gives", () => {
    const { checks } = load(`checks:
  - { id: a, file: a.md }
  - { id: b, file: a.md, title: B, scope: runner, severity: advisory, needs: a, timeout: 300ms, wait: 1m, remedy: Fix }
  - { id: c, command: true }`);
    expect(checks).toMatchObject([
      { id: "a", title: "a.md", scope: "repository", decidedBy: "file", where: "d.yml:2" },
      { title: "B", scope: "runner", severity: "advisory", needs: ["a"], timeoutMs: 300, waitMs: 60_000 },
      { title: "true" },
    ]);
    expect(checks[1].remedy).toEqual({ description: "Fix", command: null, safety: "local-write" });
  });

  test("the top-level keys", () => {
    const text =
      "packs: pins, pins\nskip: a b\npromote:\n  - c\nstrict: True\nfail-on: WARN\ntimeout: 3\ndeadline: 1m30s";
    expect(load(text)).toMatchObject({
      ...{ packs: ["pins"], strict: true, failOn: "warn", timeoutMs: 3000, deadlineMs: 90_000 },
      skip: [{ pattern: "a" }, { pattern: "b" }],
      promote: [{ pattern: "c", where: "d.yml:4: promote", origin: "config" }],
    });
    expect(load("packs: none").packs).toEqual([]);
  });

  test("anchors and merge keys work, and a check's own keys win", () => {
    const { checks } = load(`checks:
  - &slow { id: a, tcp: 1, wait: 5 }
  - &soft { id: b, tcp: 2, wait: 9, severity: advisory }
  - { id: c, <<: [*slow, *soft] }`);
    expect(checks[2]).toMatchObject({ id: "c", title: "localhost:1", waitMs: 5000, severity: "advisory" });
  });

  test.each([
    ["tool-git", "", {}],
    ["mine", "", { callerIds: ["mine"] }],
    ["gh-available", "packs: [Forge]", {}],
    ["gh-available", "", { packs: ["forge"] }],
  ])("needs: %s is left to the plan (%#)", (id, rest, context) => {
    expect(mistakes(`checks: [{ id: a, env: A, needs: ${id} }]\n${rest}`, context)).toEqual([]);
  });
});

describe("a mistake", () => {
  const check = (...lines) => `checks:\n  - id: a\n${lines.map((line) => `    ${line}\n`).join("")}`;

  test.each([
    ["tools:\n  git:\nchekcs: []", 3, 'unknown key "chekcs". Did you mean "checks"?'],
    ["Tools: {}", 1, 'Did you mean "tools"?'],
    ['{\n"packs": [],\n"fail_on": "warn"\n}', 3, 'Did you mean "fail-on"?'],
    ["pack-options:\n  forge:\n    spec-dir: a", 3, 'Did you mean "specs-dir"?'],
    ["tools:\n  node:\n    verison: 20", 3, 'Did you mean "version"?'],
    [check("env: A", "match: x"), 4, 'Did you mean "matches"?'],
    [check("env: A", "remedy:", "  description: x", "  comand: y"), 6, 'Did you mean "command"?'],
    [check("file: a", "forbids:", "  - x", "  - { text: a, haed: 1 }"), 6, 'Did you mean "head"?'],
    ["__proto__: {}", 1, 'unknown key "__proto__"'],
    ["- a", 1, "the config: expected a map of keys to values, found a list"],
    ["\ntools: [git]", 2, "tools: expected a map of names to ranges, such as"],
    ["checks: { id: a }", 1, "checks: expected a list, found a map"],
    ["packs:\n  - host\n  - pin", 3, 'packs: "pin" is not one of host, pins'],
    ["packs: { toString: a }", 1, "packs: expected a list"],
    ["strict: maybe", 1, 'strict: expected true or false, found "maybe"'],
    ["timeout: 0", 1, 'timeout: "0" is not a time above zero'],
    ["tools:\n  node: banana", 2, '"banana" is not a version'],
    ["tools:\n  node: false", 2, '"false" is not a version'],
    ["tools:\n  node@20:", 2, '"node@20" is not the name of a tool'],
    ["tools:\n  node: { pattern: '(' }", 2, "pattern: bad pattern"],
    ["tools:\n  git:\n  git: 2", 3, 'the key "git" stands twice'],
    [check(), 2, "exactly one of env, file, command, disk, tcp, http, mcp; this one has none"],
    [check("env: A", "tcp: 80"), 2, "this one has both env and tcp"],
    [check("env:"), 3, "env: expected text, found nothing"],
    [check("env: A", "platforms: []"), 4, "name at least one platform"],
    [check("env: A", "needs:", "  - ghost"), 5, 'needs: no check has the id "ghost"'],
    [check("env: A", "needs: a"), 4, "in a circle: a → a"],
    ["checks:\n  - env: A", 2, "id: it is missing"],
    ["checks:\n  - { id: My_Id, env: A }", 2, "an id is lower-case"],
    ["checks:\n  - { id: tool-a, env: A }", 2, '"tool-", which is reserved'],
    ["checks:\n  - { id: a, env: A }\n  - { id: a, env: B }", 3, 'duplicate id "a", first used at d.yml:2'],
    ["checks:\n  - { id: a, env: A, needs: b }\n  - { id: b, env: B, needs: a }", 2, "a → b → a"],
    ["tools:\n  node: >=20\n", 2, 'in quotes, as in ">=20"'],
    ["tools:\n\tgit:", 2, "not valid YAML"],
    ["packs: [host\n\n", 1, "not valid YAML"],
    [check("file: *.md"), 3, "Put a glob in quotes"],
    [check("file:", "  - !old.md"), 4, "in quotes"],
    ["packs: []\n---\nchecks: []", 2, "one YAML document"],
  ])("in %j is on line %i: %s", (text, line, words) => {
    const found = mistakes(text);
    expect(found).toEqual([expect.stringContaining(words)]);
    expect(found[0]).toMatch(new RegExp(`^d\\.yml:${line}: `));
  });

  test("is listed with all the others, in the order of the file", () => {
    const found = mistakes(`checks:
  - { id: a, disk: lots, needs: [ghost] }
  - { id: a, comand: x, needs: [phantom] }
  - { id: b, file: a, contains: [{ regex: "(" }], serverity: advisory }
tools:
  node: banana
timeuot: 5`);
    expect(found.map((line) => Number(line.split(":")[1]))).toEqual([2, 2, 3, 3, 3, 3, 4, 4, 6, 7]);
    expect(found).toContain('d.yml:3: unknown key "comand". Did you mean "command"?');
  });

  test("beyond the hundredth is only counted", () => {
    const found = mistakes(Array.from({ length: 1500 }, (_, n) => `key${n}: 1`).join("\n"));
    expect([found.length, found.at(-1)]).toEqual([101, "d.yml: and 1,400 more mistakes"]);
  });
});

describe("limits", () => {
  const doubling = Array.from({ length: 24 }, (_, n) => `a${n + 1}: &a${n + 1} [*a${n}, *a${n}]`).join("\n");

  test.each([
    ["aliases that double", `a0: &a0 [some, words]\n${doubling}`, "limit of 2 MiB"],
    ["many aliases of a long text", `skip: [&a ${"x".repeat(100_000)}${", *a".repeat(1000)}]`, "limit of 2 MiB"],
    ["an alias inside its anchor", "skip: &a [*a]", "50 levels"],
    ["deep brackets", `skip: ${"[".repeat(100_000)}`, "limit of 50 levels"],
    ["deep dashes", `${"- ".repeat(100_000)}a\nb`, "limit of 50 levels"],
  ])("%s are refused", (_, text, words) => {
    expect(mistakes(text)).toEqual([expect.stringContaining(words)]);
  });

  test("a long chain of needs is followed to its end", () => {
    const checks = Array.from({ length: 12_000 }, (_, n) => `- {id: c${n}, env: A, needs: c${(n + 1) % 12_000}}`);
    expect(mistakes(`checks:\n${checks.join("\n")}`)).toEqual([expect.stringContaining("circle: c0 → c1")]);
  });
});

test.each(["@", "tools: {@}", "tools:\n  node: @", "checks:\n- {id: a, file: a, @}", "checks:\n- id: a\n  @"])(
  "whatever stands in %j, each mistake is ours and has its line",
  (template) => {
    const keys = ["tools", "checks", "packs", "needs", "remedy", "contains", "regex", "toString", "__proto__", "<<"];
    const signs = [...'[]{},"#|>~1a\n'.split(""), "\n  ", "- ", "? ", "&a ", "*a ", "!!binary ", "!!set ", "---\n"];
    return forAll(textOf(...keys.map((key) => `${key}: `), ...signs), (text) => {
      for (const line of mistakes(template.replace("@", () => text))) expect(line).toMatch(/^d\.yml:[1-9]\d*: \S/);
    });
  },
);

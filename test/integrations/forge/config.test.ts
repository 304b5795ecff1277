import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { renderTemplate } from "../../../src/integrations/forge/pack/template.js";
import { forAll, textOf } from "../../support/property.js";
import { CONFIG, runWith, SCHEMA } from "./project.js";

const judged = async (content) => (await runWith({ files: { "forge.config.json": content } }))["config-schema"];

describe("config-schema", () => {
  it.each([
    [{ autoVerify: "yes" }, ["$.autoVerify must be of type boolean, not string"]],
    [{ contextWindowTokens: 1.5 }, ["$.contextWindowTokens must be of type integer or null, not number"]],
    [{ docsStage: "never" }, ['$.docsStage must be one of ["prompt","skip"]']],
    [{ contextWarnThreshold: -1 }, ["$.contextWarnThreshold must be at least 0, not -1"]],
    [{ contextWarnThreshold: 2 }, ["$.contextWarnThreshold must be at most 1, not 2"]],
    [
      { workspaces: [{ name: "" }, { constructor: 1 }] },
      ['$.workspaces[1] lacks "name"', "$.workspaces[1].constructor is not allowed"],
    ],
    [
      { autoVerifyStages: { "forge-1-prd": null } },
      ["$.autoVerifyStages.forge-1-prd must be of type boolean, not null"],
    ],
    [{ contextWarnThreshold: 1, stack: null, loopRunner: { novel: 1 } }, []],
  ])("holds %j to the schema", async (config, violations) => {
    expect((await judged(config)).evidence.violations).toEqual(violations);
  });

  it("lists repeated keys, then bad stages, then violations", async () => {
    const { findings, evidence, remedy, location } = await judged(
      '{"z":"{:","autoVerify":0,"\\u007a":1,"a":[{"k":1,"k":2},{"k":3}],"autoVerifyStages":{"x":true,"forge-6-docs":true}}',
    );
    expect(evidence).toMatchObject({
      duplicateKeys: ["k", "z"],
      invalidAutoVerifyKeys: ["forge-6-docs", "x"],
      unknownKeys: ["a", "z"],
    });
    expect(findings.map((finding) => finding.split(" ")[0])).toEqual([
      "the",
      "the",
      "autoVerifyStages",
      "autoVerifyStages",
      "$.autoVerify",
    ]);
    expect([remedy.description.endsWith(findings[0]), location]).toEqual([true, { file: "forge.config.json" }]);
  });

  const TEXT = '{\n"stack": "é"\n}';
  it.each([
    ["UTF-8", Buffer.from(TEXT), "ok"],
    ["CRLF", Buffer.from(TEXT.replaceAll("\n", "\r\n")), "ok"],
    ["mixed line ends", Buffer.from(TEXT.replace("\n", "\r\n")), "ok"],
    ["a BOM", Buffer.from(`\ufeff${TEXT}`), "warn"],
    ["UTF-16", Buffer.from(`\ufeff${TEXT}`, "utf16le"), "warn"],
    ["Latin-1", Buffer.from(TEXT, "latin1"), "warn"],
    ["a comment", `// mine\n${TEXT}`, "warn"],
    ["nothing", "", "warn"],
  ])("reads a file with %s as feature-forge does", async (_, content, status) => {
    expect((await judged(content)).status).toBe(status);
  });

  it("finishes on deep and on repetitive files", async () => {
    const deep = `${'{"a":'.repeat(100_000)}1${"}".repeat(100_000)}`;
    const outcomes = await runWith({ files: { "forge.config.json": `{"loopRunner":{"minRunnerVersion":${deep}}}` } });
    expect(JSON.stringify(outcomes)).toContain("not X.Y.Z");
    expect((await judged(`{${'"a":1,'.repeat(200_000)}"a":1}`)).evidence.duplicateKeys).toHaveLength(200_000);
  });
});

describe("a command template", () => {
  it.each([
    ["  {bin} a\t b", ["rauf", "a", "b"]],
    ["{bin} --in={dir} '' #", ["rauf", "--in=it's {bin}", "", "#"]],
    [String.raw`{bin} "a \" \\ \n" 'b\' c\ d`, ["rauf", String.raw`a " \ \n`, "b\\", "c d"]],
    ["{bin} $HOME; * {} {1}", ["rauf", "$HOME;", "*", "{}", "{1}"]],
    ...[
      "",
      "rauf",
      "env {bin}",
      "'{bin}'",
      "{bin}2",
      "{bin}/../sh",
      "{bin} {constructor}",
      "{bin} 'a",
      "{bin} a\\",
    ].map((template) => [template, undefined]),
  ])("%j is %j", (template, words) => {
    expect(renderTemplate(template, { bin: "rauf", dir: "it's {bin}" })).toEqual(words);
  });

  it("passes any value as one word", () =>
    forAll(textOf("'", '"', "\\", " ", "{bin}", "$&", "\n"), (value) => {
      expect(renderTemplate("{bin} {dir}", { bin: value, dir: value })).toEqual([value, value]);
    }));

  it("never runs another program", () =>
    forAll(textOf("{bin}", "'", '"', "\\", " ", "{dir}", "{", "sh"), (template) => {
      expect(["rauf", undefined]).toContain(renderTemplate(`{bin}${template}`, { bin: "rauf", dir: "x" })?.[0]);
    }));

  it("finishes on a long one", () => {
    expect(renderTemplate(`{bin} ${"{aa ".repeat(200_000)}`, { bin: "rauf" })).toHaveLength(200_001);
  });
});

it("takes any JSON in any file as data", () => {
  const anyOf = (keys, value = fc.jsonValue({ maxDepth: 2 })) => fc.dictionary(fc.constantFrom(...keys), value);
  const files = fc.record({
    "forge.config.json": fc.oneof(
      anyOf(Object.keys(SCHEMA.properties)),
      anyOf(Object.keys(SCHEMA.properties.loopRunner.properties)).map((loopRunner) => ({ ...CONFIG, loopRunner })),
    ),
    ".rauf.json": anyOf(["installedBy", "profile"]),
    "specs/any/.pipeline-state.json": anyOf(["stages", "branch", "updatedAt", "currentStage", "pipelineStatus"]),
    "/forge/references/forge-config-schema.json": fc.oneof(
      fc.constant(SCHEMA),
      anyOf(["type", "properties", "required", "enum", "$ref", "additionalProperties"]),
    ),
  });
  return forAll(files, async (files) => {
    const { section, ...outcomes } = await runWith({ files });
    expect(Object.keys(section)).toHaveLength(11);
    for (const { status } of Object.values(outcomes)) expect(["ok", "warn", "na"]).toContain(status);
  });
});

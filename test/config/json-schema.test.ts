import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import * as z from "zod";
import { KINDS } from "../../src/checks/declared/index.js";
import { buildConfigJsonSchema } from "../../src/config/json-schema.js";
import { loadConfig } from "../../src/config/load.js";
import { project } from "../support/machine.js";

const schema = JSON.parse(JSON.stringify(buildConfigJsonSchema()));
const validator = z.fromJSONSchema(schema);
const load = (text) => loadConfig({ name: "doctor.yml", text, base: "/repo" }, { root: "/repo" });

test.each([
  fs.readFileSync(path.join(project, "examples/docs-contract/.github/doctor.yml"), "utf8"),
  "{}",
  "tools:\nchecks:\npacks:",
  '$schema: ./config.schema.json\ntools: { node: ">=20", python3: 3.10, jq: , git: true, make: "" }',
  "tools: { mytool: { args: [version, 2], pattern: 'build (.+)', required: false, remedy: Install it, timeout: 5 } }",
  "tools: { py: { command: [.venv/bin/python], version: 3.12, platforms: linux } }",
  "packs: host, pins\npromote: pin-node\nskip: [a, b]\nstrict: true\nfail-on: warn\ntimeout: 5\ndeadline: 2m",
  "packs: none\npack-options: { forge: { root: a, specs-dir: b, config: c } }",
  "checks: [{ id: a, env: A, matches: x }, { id: b, tcp: 5432, wait: 30, needs: a }, { id: c, disk: 1GB, path: . }]",
  "checks: [{ id: a, file: [a, b], contains: 404, forbids: { regex: x, head: 3 }, frontmatter: title }]",
  "checks: [{ id: a, command: [sleep, 1], severity: advisory, remedy: { description: x, safety: network } }]",
  "checks: [{ id: a, http: 'http://localhost/' }, { id: b, mcp: node a.js, tool: health, platforms: 'linux, macos' }]",
])("the schema and the loader both accept %j", (text) => {
  expect(validator.safeParse(parse(text)).error).toBeUndefined();
  expect(() => load(text)).not.toThrow();
});

test.each([
  "chekcs: []",
  "packs: [hots]",
  "packs: host, pnis",
  "fail-on: sometimes",
  "strict: [true]",
  "tools: { node: { verison: 20 } }",
  "tools: { node: [20] }",
  "checks: [{ id: a }]",
  "checks: [{ env: A }]",
  "checks: [{ id: A, env: A }]",
  "checks: [{ id: 1, env: A }]",
  "checks: [{ id: a, env: A, tcp: 80 }]",
  "checks: [{ id: a, tcp: 80, matches: x }]",
  "checks: [{ id: a, contains: x }]",
  "checks: [{ id: a, file: a, forbids: [{ text: x, count: 1 }] }]",
  "checks: [{ id: a, command: [] }]",
  "checks: [{ id: a, env: A, platforms: [beos] }]",
  "checks: [{ id: a, env: A, remedy: { command: x } }]",
])("the schema and the loader both reject %j", (text) => {
  expect(validator.safeParse(parse(text)).success).toBe(false);
  expect(() => load(text)).toThrow("doctor.yml:1: ");
});

test("each kind has a branch that requires its key, and no private keyword is left", () => {
  const branches = schema.properties.checks.anyOf[0].items.anyOf;
  expect(branches.map(({ required }) => required)).toEqual(KINDS.map(({ key }) => ["id", key]));
  expect(JSON.stringify(schema)).not.toContain("singleItem");
});

test("editors get a description of every top-level key", () => {
  expect(Object.keys(schema.properties).filter((key) => !schema.properties[key].description)).toEqual([]);
});

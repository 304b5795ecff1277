import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { machine, project } from "../../support/machine.js";
import { probe } from "./run.js";

const read = (name) => fs.readFileSync(path.join(project, "examples/docs-contract", name), "utf8");

test.each([
  ["", "", []],
  ["The handler", "worker_count", ["no-removed-names"]],
  ["src/queue", "src/legacy", ["no-removed-names"]],
  ["The handler", "format=short|format=long", ["no-removed-names"]],
  ["pending_jobs", "waiting", ["every-field"]],
  ["nav_order", "order", ["page-header"]],
  ["# Queue status", "---", ["page-header"]],
  ["never throws", "may throw", ["promise-kept"]],
])("with %j changed to %j, the docs contract fails %j", async (from, to, failing) => {
  const host = machine({ files: { "docs/status.md": read("docs/status.md").replace(from, to) } }).host();
  const failed = [];
  for (const { id, remedy: _, ...entry } of parse(read(".github/doctor.yml"), { schema: "failsafe" }).checks) {
    if ((await probe(host, entry)).status !== "ok") failed.push(id);
  }
  expect(failed).toEqual(failing);
});

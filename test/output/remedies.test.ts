import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { buildAnnotations } from "../../src/output/annotations.js";
import { writeJunit } from "../../src/output/junit.js";
import { renderMarkdown } from "../../src/output/markdown/index.js";
import { renderText } from "../../src/output/text/index.js";
import { createRemedy } from "../../src/report/remedies.js";
import { record, reportOf } from "../support/reports.js";
import { codeFailure, fullDisk } from "./explained-samples.js";

const STEP = "- uses: actions/setup-node@v6\n  with:\n    node-version-file: .nvmrc";
const withSnippet = reportOf([record("pin-node", "warn", { remedy: createRemedy("local-write", `Add:\n\n${STEP}`) })]);

test.each([
  ["a finding", withSnippet, STEP],
  ["a cause", fullDisk, fullDisk.diagnoses[0].remedy.description.split("\n\n")[1]],
])("the YAML in the remedy of %s can be pasted from every output", (_, report, snippet) => {
  const fences = new MarkdownIt().parse(renderMarkdown(report), {}).filter(({ info }) => info === "yaml");
  expect(fences.map(({ content }) => content)).toEqual([`${snippet}\n`]);
  for (const output of [renderText(report), writeJunit(report), buildAnnotations(report)[0].message])
    expect(output).toContain(`\n\n${snippet}`);
});

test("the annotation and the JUnit case of a code failure hold its lines", () => {
  const line = "213 │ AssertionError";
  expect(buildAnnotations(codeFailure)).toMatchObject([{ level: "notice", message: expect.stringContaining(line) }]);
  expect(writeJunit(codeFailure)).toContain(line);
});

test("off CI the text ends with each command once, a tool's before those that call it", () => {
  const finding = (id, command) => record(id, "warn", { remedy: createRemedy("network", "Install it", command) });
  const checks = [
    finding("tool-pnpm", "npm install -g pnpm@9"),
    finding("pin-pnpm", "npm install -g pnpm@9"),
    finding("pin-node", "nvm install 22"),
  ];
  expect(renderText(reportOf(checks))).toMatch(/in order:\n {2}nvm install 22\n {2}npm install -g pnpm@9\n$/);
  expect(renderText(reportOf(checks, { ci: {} }))).not.toContain("in order");
});

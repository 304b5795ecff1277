// The parts of action.yml and of the manual that follow from the code. `npm run reference` writes them.
import path from "node:path";
import { expect, test } from "vitest";
import { parse, stringify } from "yaml";
import { renderHelp } from "../src/cli/help.js";
import { OPTION_ROWS } from "../src/options/table.js";
import { page } from "./support/docs.mjs";
import { project } from "./support/machine.js";

const inputRows = OPTION_ROWS.filter((row) => row.input);
const inTicks = (text) => (text ? `\`${text}\`` : "");

function expectFile(name, replacements) {
  let text = page(name);
  for (const [pattern, generated] of replacements) {
    expect(text).toMatch(pattern);
    text = text.replace(pattern, () => generated);
  }
  return expect(text).toMatchFileSnapshot(path.join(project, name));
}

function markdownTable(headings, rows) {
  const lines = [headings, headings.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |\n`);
  return lines.join("").replaceAll("|  |", "| |");
}

const tableUnder = (heading) => new RegExp(`(?<=^## ${heading}\\n\\n)(\\|.*\\n)+`, "m");

function describeInput({ description, input, config, default: fallback }) {
  // A default in action.yml would override the config file.
  if (config) return { description: fallback ? `${description} Without it, \`${fallback}\`.` : description };
  return { description, default: input.expression ?? (fallback || undefined) };
}

test("action.yml declares the inputs of the table of options", () => {
  const inputs = Object.fromEntries(inputRows.map((row) => [row.name, describeInput(row)]));
  return expectFile("action.yml", [[/^inputs:\n( .*\n)+/m, stringify({ inputs }, { lineWidth: 0 })]]);
});

test("the manual lists the inputs and the outputs", () => {
  const inputs = inputRows.map((row) => [
    inTicks(row.name),
    row.description,
    inTicks(row.input.expression ?? row.default),
    row.config ? "yes" : "",
  ]);
  const outputs = Object.entries(parse(page("action.yml")).outputs).map(([name, { description }]) => [
    inTicks(name),
    description,
  ]);
  return expectFile("docs/inputs.md", [
    [tableUnder("Inputs"), markdownTable(["Input", "Meaning", "Default", "Config key too"], inputs)],
    [tableUnder("Outputs"), markdownTable(["Output", "Meaning"], outputs)],
  ]);
});

test("the manual shows the help", () =>
  expectFile("docs/cli.md", [[/(?<=^```text\n)ci-doctor [^`]*Exit codes: .*\n/m, renderHelp()]]));

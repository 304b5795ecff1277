import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { findKnownTool, listKnownTools } from "../../src/tools/known/index.js";
import { project } from "../support/machine.js";
import { wasRun } from "./captured-banners.js";

const rows = listKnownTools();

describe("the table of known tools", () => {
  it("leads from every name and alias to its own row", () => {
    const lost = rows.filter((row) => [row.name, ...(row.aliases ?? [])].some((name) => findKnownTool(name) !== row));
    expect(lost).toEqual([]);
  });

  it("names only package managers and tools that exist", () => {
    const entries = rows.flatMap(({ packages }) => packages?.split(" ") ?? []);
    expect(
      entries.filter((entry) => !/^(linux|apt|apk|dnf|brew|choco|winget|npm|gem|pipx)(=\S+)?$/.test(entry)),
    ).toEqual([]);
    expect(rows.filter(({ comesWith }) => comesWith && !findKnownTool(comesWith))).toEqual([]);
  });

  it("asks a numbered copy like its family, but offers no package for it", () => {
    expect(findKnownTool("go1.22")).toMatchObject({ name: "go1.22", args: ["version"], packages: undefined });
    expect(findKnownTool("NODE.EXE").name).toBe("node");
  });

  it.each(["helm2", "./node", "constructor", "__proto__", ""])("does not know %j", (name) => {
    expect(findKnownTool(name)).toBeUndefined();
  });
});

describe("docs/tools.md", () => {
  const page = fs.readFileSync(path.join(project, "docs/tools.md"), "utf8").replaceAll("\r\n", "\n");
  const listedUnder = (heading) => page.split(`\n### ${heading}\n\n`)[1].split("\n\n")[0].replaceAll("\n", " ").trim();
  const shown = ({ name, aliases }) => `\`${name}\`${aliases ? ` (${aliases.join(", ")})` : ""}`;
  const list = (some) =>
    some
      .toSorted((a, b) => (a.name.toLowerCase() < b.name.toLowerCase() ? -1 : 1))
      .map(shown)
      .join(", ");

  it("lists every row, by whether it was checked against a real binary", () => {
    expect(listedUnder("Checked against a real binary")).toBe(list(rows.filter(wasRun)));
    expect(listedUnder("Not checked")).toBe(list(rows.filter((row) => !wasRun(row))));
  });

  it("counts them", () => {
    expect(page).toContain(`${rows.length} tools, of which ${rows.filter(wasRun).length} were checked`);
  });
});

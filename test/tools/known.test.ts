import { describe, expect, it } from "vitest";
import { findKnownTool, listKnownTools } from "../../src/tools/known/index.js";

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

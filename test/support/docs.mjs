import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";

const project = fileURLToPath(new URL("../..", import.meta.url));

export const page = (name) => fs.readFileSync(path.join(project, name), "utf8");
export const PAGES = [
  "README.md",
  "SECURITY.md",
  "CONTRIBUTING.md",
  "CHANGELOG.md",
  ...fs
    .readdirSync(path.join(project, "docs"), { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name.replaceAll("\\", "/")}`),
];

/** Every fenced block of one language in the docs. */
export function blocks(language, pages = PAGES) {
  const fence = new RegExp(`^\`\`\`${language}\\n([\\s\\S]*?)^\`\`\`$`, "gm");
  return pages.flatMap((name) =>
    [...page(name).matchAll(fence)].map(([, text], i) => ({ where: `${name}, block ${i + 1}`, text })),
  );
}

/** The cells of the first table under a heading, without its own heading row. */
export function tableUnder(name, heading) {
  const [rows = ""] = /^(\|.*\n)+/m.exec(page(name).split(`# ${heading}\n`)[1]) ?? [];
  return rows
    .trim()
    .split("\n")
    .slice(2)
    .map((row) =>
      row
        .split(/(?<!\\)\|/)
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );
}

import fs from "node:fs";
import path from "node:path";
import { CLI, medians } from "./timing.mjs";

const FILE_COUNT = 100_000;

/** For each shape of repository, the folder of the file with that index. */
const SHAPES = {
  "250 packages": (index) => `packages/p${index % 250}/src/m${Math.floor(index / 250) % 40}`,
  "10,000 folders": (index) => `lib/a${index % 100}/b${Math.floor(index / 100) % 100}`,
  "one folder": () => "data",
};

/** What the needs pack adds to a run in a repository of 100,000 files, its own loading included. */
export function measureWalk(scratch, rounds) {
  return Object.entries(SHAPES).map(([shape, getFolder]) => {
    const cwd = fs.mkdtempSync(path.join(scratch, "walk-"));
    createRepository(cwd, getFolder);
    const withPacks = (packs) => ({ cwd, argv: [process.execPath, CLI, "--pack", packs, "--json"] });
    const ms = medians({ without: withPacks("pins"), with: withPacks("pins,needs") }, rounds);
    fs.rmSync(cwd, { recursive: true });
    return { name: `The walk of 100,000 files in ${shape}`, value: ms.with - ms.without, unit: "ms", most: 200 };
  });
}

function createRepository(root, getFolder) {
  const manifest = JSON.stringify({ engines: { node: ">=18" } });
  const folders = new Set();
  fs.mkdirSync(path.join(root, ".git"));
  fs.writeFileSync(path.join(root, "package.json"), manifest);
  for (let index = 0; index < FILE_COUNT; index++) {
    const folder = path.join(root, getFolder(index));
    if (!folders.has(folder)) fs.mkdirSync(folder, { recursive: true });
    folders.add(folder);
    fs.writeFileSync(path.join(folder, `file-${index}.js`), "");
  }
  const packages = path.join(root, "packages");
  for (const name of fs.existsSync(packages) ? fs.readdirSync(packages) : []) {
    fs.writeFileSync(path.join(packages, name, "package.json"), manifest);
  }
}

// A build records a digest of its inputs, so that a test can tell a stale dist without building it again.
import { createHash } from "node:crypto";
import fs from "node:fs";
import path from "node:path";

export const DIGEST_FILE = "dist/source-digest.txt";

export function computeSourceDigest(project) {
  const sources = fs
    .readdirSync(path.join(project, "src"), { recursive: true })
    .filter((name) => /\.c?ts$/.test(name))
    .map((name) => `src/${name.replaceAll("\\", "/")}`);
  const hash = createHash("sha256");
  for (const file of [...sources.sort(), "package-lock.json", "scripts/build.mjs", "tsconfig.json"]) {
    hash.update(JSON.stringify([file, fs.readFileSync(path.join(project, file), "utf8")]));
  }
  return `${hash.digest("hex")}\n`;
}

export function recordSourceDigest(project, target = project) {
  fs.writeFileSync(path.join(target, DIGEST_FILE), computeSourceDigest(project));
}

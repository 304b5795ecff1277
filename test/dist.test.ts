import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { computeSourceDigest, DIGEST_FILE } from "../scripts/source-digest.mjs";
import { project } from "./support/machine.js";

test("dist, which many tests run, was built from this source", () => {
  const recorded = fs.readFileSync(path.join(project, DIGEST_FILE), "utf8");
  expect(recorded, 'dist is stale. Run "npm run bundle"').toBe(computeSourceDigest(project));
});

import path from "node:path";
import { expect, test } from "vitest";
import { licencesOf } from "../scripts/licences.mjs";
import { machine } from "./support/machine.js";

test("the build lists each bundled package's licence, and stops at one that has none", () => {
  const { cwd } = machine({
    files: {
      "node_modules/@a/free/package.json": '{ "name": "@a/free", "version": "1.0.0", "license": "MIT" }',
      "node_modules/@a/free/LICENSE": "Use it freely.",
      "node_modules/bare/package.json": '{ "name": "bare", "version": "1.0.0" }',
    },
  });
  const [free, bare] = ["@a/free", "bare"].map((name) => path.join(cwd, "node_modules", name, "index.js"));
  expect(licencesOf([free])).toBe("@a/free\n1.0.0, MIT\nUse it freely.\n");
  expect(() => licencesOf([free, bare])).toThrow("bare declares no licence");
});

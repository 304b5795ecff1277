import fs from "node:fs";
import { expect } from "vitest";
import { readReport } from "../../src/engine/import/read.js";
import { assembleReport } from "../../src/report/assemble.js";
import { createIdAllocator, toId } from "../../src/report/ids.js";
import { toRecord } from "../../src/report/record.js";
import { fixture } from "../support/machine.js";

/** When the samples were taken. */
export const NOW = Date.parse("2026-03-02T09:30:00Z");
export const SAMPLES = fs.readdirSync(fixture("reports")).map((file) => file.replace(/\.json$/, ""));

export const sampleText = (name) => fs.readFileSync(fixture(`reports/${name}.json`), "utf8");
export const sample = (name) => JSON.parse(sampleText(name));

/** Reads text, or a document. */
export const read = (given, now = NOW) =>
  readReport(typeof given === "string" ? given : JSON.stringify(given), "r.json", now);

/** Each check as `ID STATUS`. */
export const outline = (given, now = NOW) => read(given, now).checks.map(({ id, status }) => `${id} ${status}`);

export function expectRefused(given, cause) {
  expect(() => read(given)).toThrow(
    expect.objectContaining({ code: "E_REPORT", message: expect.stringMatching(cause) }),
  );
}

/** A whole report, from an intake or from the members of each check that matter to a test. */
export function reportOf({ checks, sections = undefined, tools = [] }, policy = {}) {
  const unique = createIdAllocator();
  const draft = {
    checks: checks.map((check) =>
      toRecord({ detail: "seen", decidedBy: "test", ...check, id: unique(toId(check.id)) }),
    ),
    tools: Object.fromEntries(tools.map(({ name, record }) => [name, record])),
    sections,
    label: "build",
    generatedAt: "2026-03-02T09:30:00Z",
    self: { version: "1.0.0" },
    runner: { os: "linux", arch: "x64" },
  };
  return assembleReport(draft, policy, (text) => text);
}

import { expect, it } from "vitest";
import { readDoctorJson } from "../../../src/engine/import/read.js";
import { formatJson } from "../../../src/parsing/json.js";
import { expectRefused, read, reportOf, sample, sampleText } from "../../integrations/samples.js";

const REPORT = reportOf(read(sample("monitor")));

it("reads a doctor.json back whole, with the members of later releases", () => {
  const later = { ...REPORT, novel: 1, checks: REPORT.checks.map((check) => ({ ...check, novel: 2 })) };
  expect(read(later)).toMatchObject({ doctorJson: later, checks: later.checks, sections: REPORT.sections });
  expect(readDoctorJson(`> banner\n${formatJson(later)}`, "r.json")).toEqual(later);
});

it("lists each tool with its check and aliases", () => {
  const { aliases, check } = read(REPORT).tools.find(({ name }) => name === "tinyvault");
  expect([aliases, check.id]).toEqual([["tvault"], "tool-tinyvault"]);
});

it("tells apart two tools whose names give one id", () => {
  const tools = ["g++", "gpp"].map((name) => ({ name, record: { available: true, required: false } }));
  const checks = tools.map(({ name }) => ({ id: `tool-${name}`, title: name, status: "ok" }));
  expect(read(reportOf({ checks, tools })).tools.map(({ check }) => check.id)).toEqual(["tool-gpp", "tool-gpp-2"]);
});

it.each([
  [{ schemaVersion: 2 }, /schemaVersion is 2.*Upgrade ci-doctor/],
  [{ ...REPORT, checks: undefined }, /checks is missing/],
  [{ ...REPORT, checks: [{ ...REPORT.checks[0], status: "fine" }] }, /checks\[0\]\.status is "fine"/],
  [{ ...REPORT, tools: JSON.parse('{"__proto__":null}') }, /tools\.__proto__/],
])("refuses broken doctor.json %#", expectRefused);

it.each([
  [sampleText("hack-doctor"), /it is a hack report.*ci-doctor report FILE --json/],
  [sampleText("hack-failure"), /the failure of a command/],
  [formatJson(REPORT).repeat(2), /it holds 2 reports/],
])("takes nothing else where a doctor.json is needed (%#)", (text, cause) => {
  expect(() => readDoctorJson(text, "r.json")).toThrow(cause);
});

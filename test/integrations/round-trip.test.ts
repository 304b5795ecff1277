import fc from "fast-check";
import { expect, it } from "vitest";
import { MONITOR_TOOLS } from "../../src/integrations/monitor/contract.js";
import { formatReport } from "../../src/output/index.js";
import { formatJson } from "../../src/parsing/json.js";
import { SAFETIES, SCOPES, SEVERITIES, STATUSES } from "../../src/report/status.js";
import { forAll, hostileText } from "../support/property.js";
import { read, reportOf, sample } from "./samples.js";

const FORMATS = ["json", "hack", "majordomus", "forge"];
const oneOf = (values) => fc.constantFrom(...values);

const check = fc.record(
  {
    id: fc.oneof(hostileText, oneOf(["a", "a-2", "a--b", "constructor", "docker", "server", "plugin-root"])),
    status: oneOf(STATUSES),
    severity: oneOf(SEVERITIES),
    scope: oneOf(SCOPES),
    detail: hostileText,
    findings: fc.array(hostileText, { maxLength: 2 }),
    evidence: oneOf([{ ok: false, error: "x" }, sample("colibri"), { checks: [] }]),
    remedy: fc.record({ description: hostileText, command: fc.option(hostileText), safety: oneOf(SAFETIES) }),
    observed: fc.record({
      at: hostileText,
      source: hostileText,
      staleAfter: oneOf(["2020-01-01T00:00:00Z", undefined]),
    }),
    source: fc.record({ format: oneOf(FORMATS), id: hostileText }),
  },
  { requiredKeys: ["id", "status"] },
);

it.each(FORMATS)("no error is lost or invented on a way that starts with %s", (first) =>
  forAll(fc.array(check, { maxLength: 8 }), fc.array(oneOf(FORMATS), { maxLength: 3 }), async (checks, later) => {
    let report = reportOf({ checks });
    const { counts, verdict } = report;
    for (const format of [first, ...later]) {
      report = reportOf(read(await formatReport(report, format)));
      expect([report.counts.error, report.verdict.passed]).toEqual([counts.error, verdict.passed]);
      expect(report.counts.ok).toBeLessThanOrEqual(counts.ok);
    }
    expect((await formatReport(report, "junit")).match(/<failure /g) ?? []).toHaveLength(counts.error);
  }),
);

it("no finding is lost on the way through doctor.json and the monitor format", () => {
  const presence = fc.record({ available: fc.boolean() });
  const health = fc.record({
    state: oneOf(["ok", "schema_skew", "index_corrupt", "not_indexed", "unavailable"]),
    detail: hostileText,
  });
  const binary = fc.record({ name: hostileText, available: fc.boolean(), shadowed: fc.boolean() });
  const document = fc.record({
    ...Object.fromEntries(MONITOR_TOOLS.map(({ key }) => [key, presence])),
    code_intel: fc.record({ codemap: health, vecgrep: health }),
    binaries: fc.record({ other_binaries: fc.array(binary, { maxLength: 3 }) }),
  });
  const outline = ({ checks }) => checks.map(({ id, status }) => [id, status]);
  return forAll(document, async (given) => {
    const { doctorJson } = read(formatJson(reportOf(read(given))));
    expect(outline(read(await formatReport(doctorJson, "monitor")))).toEqual(outline(read(given)));
  });
});

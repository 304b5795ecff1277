import type { CheckRecord, Report } from "../report/schema.js";
import { stripControlCodes, toOneLine } from "../wording/shorten.js";

/** XML cannot hold half a surrogate pair, U+FFFE or U+FFFF. A runner obeys `::` and `##[` if this is printed to its log. */
const UNSAFE = /[&<>"\p{Surrogate}\uFFFE\uFFFF]|:(?=:)|#(?=#(?:vso)?\[)/gu;
const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  ":": "&#58;",
  "#": "&#35;",
};

type Outcome = "failure" | "skipped" | "passed";

interface Case {
  name: string;
  group: string;
  durationMs: number;
  outcome: Outcome;
  status: string;
  message: string;
  body: string;
}

/** One suite with a case for each check. A case fails if it is an `error` or a reason for the verdict. */
export function writeJunit(report: Report): string {
  const cases = casesOf(report);
  const count = (outcome: Outcome) => cases.filter((each) => each.outcome === outcome).length;
  const time = seconds(cases.reduce((sum, { durationMs }) => sum + durationMs, 0));
  const totals = { tests: cases.length, failures: count("failure"), errors: 0 };
  const suite = {
    name: report.label ? `ci-doctor: ${report.label}` : "ci-doctor",
    ...totals,
    skipped: count("skipped"),
    time,
    // Ant's schema has neither a zone nor a fraction.
    timestamp: report.generatedAt.slice(0, 19),
  };
  const versions = Object.entries(report.tools).flatMap(([name, { version }]) =>
    version === undefined ? [] : `      <property${attributes({ name, value: version })}/>`,
  );
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<testsuites${attributes({ name: "ci-doctor", ...totals, time })}>`,
    `  <testsuite${attributes(suite)}>`,
    ...(versions.length > 0 ? ["    <properties>", ...versions, "    </properties>"] : []),
    ...cases.map(testcase),
    "  </testsuite>",
    "</testsuites>\n",
  ].join("\n");
}

function casesOf({ checks, verdict }: Report): Case[] {
  const reasons = new Set(verdict.reasons);
  const cases = checks.map((check): Case => {
    const { id: name, decidedBy: group, durationMs, status, detail: message } = check;
    const undecided = status === "na" || status === "unknown";
    const outcome = status === "error" || reasons.has(name) ? "failure" : undecided ? "skipped" : "passed";
    return { name, group, durationMs, outcome, status, message, body: describe(check) };
  });
  if (verdict.passed || cases.some(({ outcome }) => outcome === "failure")) return cases;
  const message = `ci-doctor ended with exit code ${verdict.exitCode}`;
  const failure = { outcome: "failure", status: "error", message, body: message } as const;
  return [...cases, { name: "verdict", group: "verdict", durationMs: 0, ...failure }];
}

function describe({ status, detail, findings = [], remedy, reproduce = [] }: CheckRecord): string {
  return [
    `${status}: ${detail}`,
    ...findings.map((finding) => `- ${finding}`),
    ...(remedy ? [`remedy [${remedy.safety}]: ${remedy.description}`] : []),
    ...(remedy?.command ? [`run: ${remedy.command}`] : []),
    ...reproduce.map((command) => `reproduce: ${command}`),
  ].join("\n");
}

function testcase({ name, group, durationMs, outcome, status, message, body }: Case): string {
  const content = {
    failure: () => `<failure${attributes({ message, type: status })}>${xml(stripControlCodes(body))}</failure>`,
    skipped: () => `<skipped${attributes({ message: `${status}: ${message}` })}/>`,
    passed: () => `<system-out>${xml(stripControlCodes(body))}</system-out>`,
  }[outcome]();
  const members = { name, classname: `ci-doctor.${group}`, time: seconds(durationMs) };
  return `    <testcase${attributes(members)}>\n      ${content}\n    </testcase>`;
}

function attributes(members: Record<string, string | number>): string {
  return Object.entries(members)
    .map(([name, value]) => ` ${name}="${xml(toOneLine(String(value)))}"`)
    .join("");
}

function xml(text: string): string {
  return text.replace(UNSAFE, (character) => ENTITIES[character] ?? "\uFFFD");
}

const seconds = (ms: number) => (Math.max(0, ms) / 1000).toFixed(3);

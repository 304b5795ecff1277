import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { REPORT_LIMIT_BYTES, readDoctorJson } from "../../../src/engine/import/read.js";
import { DoctorError } from "../../../src/errors.js";
import { decodeText } from "../../../src/host/decode.js";
import { formatJson } from "../../../src/parsing/json.js";
import { expectRefused, outline, read, reportOf, SAMPLES, sample, sampleText } from "../../integrations/samples.js";
import { forAll, textOf } from "../../support/property.js";

const OURS = formatJson(reportOf(read(sample("majordomus"))));
const TEXTS = [...SAMPLES.map((name) => [name, sampleText(name)]), ["doctor.json", OURS]];
const compact = (text) => JSON.stringify(JSON.parse(text));
const utf16 = (text) => Buffer.from(text.replaceAll("\n", "\r\n"), "utf16le");

const CAPTURES = {
  "a BOM": (text) => `\ufeff${text}`,
  "PowerShell's UTF-16": (text) => utf16(`\ufeff${text}`),
  "big-endian UTF-16": (text) => utf16(`\ufeff${text}`).swap16(),
  "one line": compact,
  "colour codes": (text) => text.replace(/"\w+":/g, "\x1b[1;34m$&\x1b[0m"),
  "npm's banner": (text) => `\n> bakery@2.0.0 doctor\n> node doctor.js --json\n\n${text}`,
  "yarn's banner and trailer": (text) => `yarn run v1.22.22\n$ doctor --json\n${text}Done in 0.41s.\n`,
  "a banner in UTF-16": (text) => utf16(`\ufeff> doctor\n${text}`),
  "a BOM under a banner": (text) => `> doctor\n\ufeff${text}`,
  "brackets in the banner": (text) => `[INFO] go\n[1/4] {step} \${HOME}\n[12:00:01] {\n[1]\n${text}[INFO] done\n`,
  "a banner that ends in a quote and a colon": (text) => `Output of "doctor --json":\n${text}`,
  "a banner on the same line": (text) => `Running 'doctor': ${compact(text)}`,
  "JSON log lines": (text) => `{"level":"info","status":"starting"}\n${text}{"level":"info","msg":"done"}\n`,
  "a script that quotes JSON": (text) => `> echo '{"ok":false,"error":"x"}' > seed\n${text}`,
};

describe.each(TEXTS)("%s", (_name, text) => {
  it.each(Object.entries(CAPTURES))("survives %s", (_how, capture) => {
    expect(read(decodeText(Buffer.from(capture(text))))).toEqual(read(text));
  });

  it("is refused wherever it is cut, even after a whole report", () => {
    const accepted = [];
    for (const whole of [text.trimEnd(), compact(text)]) {
      for (let end = 1; end < whole.length; end += end < 80 ? 1 : 7) {
        const piece = whole.slice(0, end);
        for (const cut of [piece, `${piece}\n`, `${sampleText("colibri")}${piece}\n`]) {
          if (!isRefused(cut)) accepted.push(cut);
        }
      }
    }
    expect(accepted).toEqual([]);
  });

  it("is refused without its first lines", () => {
    const lines = text.split("\n");
    expect(lines.map((_, i) => lines.slice(i + 1).join("\n")).filter((rest) => !isRefused(rest))).toEqual([]);
  });

  it("tolerates members that it does not know", () => {
    const later = { ...JSON.parse(text), novel: [1], repository: JSON.parse(text).repository ?? "bakery" };
    expect(read(later).checks.map(({ id }) => id)).toEqual(read(text).checks.map(({ id }) => id));
  });

  it("throws nothing but a DoctorError, whatever a member holds", () => {
    const paths = pathsIn(JSON.parse(text));
    const value = fc.oneof(
      fc.jsonValue({ maxDepth: 2 }),
      fc.constantFrom(undefined, "constructor", "__proto__", 1e308),
    );
    return forAll(fc.array(fc.tuple(fc.constantFrom(...paths), value), { minLength: 1, maxLength: 3 }), (changes) => {
      const document = JSON.parse(text);
      for (const [path, member] of changes) {
        const parent = path.slice(0, -1).reduce((node, step) => node?.[step], document);
        if (typeof parent === "object" && parent) parent[path.at(-1)] = structuredClone(member);
      }
      if (!isRefused(document)) expect(readDoctorJson(formatJson(reportOf(read(document))), "").schemaVersion).toBe(1);
    });
  });
});

describe("what is not a report", () => {
  it.each([
    [" \n", /r\.json: it is empty/],
    ["All checks passed\n", /no JSON report.*--json/],
    ["null", /no JSON report/],
    ["{}", /another shape \(an empty object\)/],
    ["[1]", /another shape \(a list\)/],
    ['{"ok":true}', /an object with ok/],
    ['{"status":"ok","version":"1","uptime_ms":5}', /another shape/],
    ['{"ok":true,"data":{"checks":[{"id":"a"', /cut short: the JSON stops at line 1/],
    ['{\n"ok": true,\nwarning: slow\n"data": {}\n}', /broken at line 3.*standard error/],
    [`[${sampleText("colibri")}]`, /a list of reports/],
    [`{"wrapped":${sampleText("colibri")}}`, /an object with wrapped/],
    [`"output": ${sampleText("colibri")}`, /only a piece/],
    [`{"status":"unknown","repository":"fa\n${sampleText("colibri")}`, /cut short or broken at line 1/],
    [sampleText("hack-doctor").slice(200) + sampleText("colibri"), /only a piece/],
  ])("refuses text %#", expectRefused);

  it("throws nothing but a DoctorError for any text", () => {
    const pieces = [
      "{",
      "}",
      "[",
      "]",
      '"',
      ":",
      ",",
      "\n",
      "\\",
      "'",
      "1",
      "null",
      '"ok":false',
      '"error":',
      '"checks":',
    ];
    return forAll(textOf(...pieces, "\x1b[0m", compact(sampleText("colibri"))), (text) => {
      if (!isRefused(text)) expect(read(text).checks.length).toBeGreaterThan(0);
    });
  });
});

describe("several reports in one text", () => {
  it("are all taken in", () => {
    const { checks, sections, failed } = read(SAMPLES.map(sampleText).join(""));
    expect(checks).toEqual(SAMPLES.flatMap((name) => read(sampleText(name)).checks));
    expect([Object.keys(sections), failed]).toEqual([["forge", "monitor"], true]);
  });
});

describe("a failure envelope", () => {
  it.each([
    [sample("hack-failure"), "hack", "E_USAGE: --json cannot be used with --fix"],
    [{ ok: false, error: "no such release" }, "hack", "no such release"],
    [{ ok: false, error: { code: "INVALID_PARAMS", message: "bad", details: {} } }, "colibri", "INVALID_PARAMS: bad"],
    [{ ok: false, error: { code: "E_CONFIG", message: "bad" } }, "ci-doctor", "E_CONFIG: bad"],
    [{ ...sample("hack-doctor"), ok: false }, "envelope", "no reason given"],
    [{ ok: false, data: sample("colibri") }, "envelope", "no reason given"],
    [{ jsonrpc: "2.0", id: 1, error: { code: -32601, message: "no such tool" } }, "envelope", "-32601: no such tool"],
  ])("%# is one error", (document, format, words) => {
    const detail = `the command failed instead of reporting: ${words}`;
    expect(read(document)).toMatchObject({ failed: true, checks: [{ status: "error", detail, source: { format } }] });
  });
});

describe("a report without checks", () => {
  it("proves nothing", () => {
    expect(outline({ ok: true, data: { checks: [], counts: { ok: 3 } } })).toEqual(["report-empty unknown"]);
  });

  it("stays as it is if it is a doctor.json", () => {
    expect(outline(reportOf({ checks: [] }))).toEqual([]);
  });
});

describe("limits", () => {
  const hackWith = (count) =>
    `{"ok":true,"data":{"checks":[${Array(count).fill('{"id":"a","status":"ok","detail":""}')}]}}`;
  const nested = (levels) => `{"ok":false,"error":${"[".repeat(levels - 1)}${"]".repeat(levels - 1)}}`;

  it("takes 100,000 checks and no more, in one report or several", () => {
    expect(read(hackWith(100_000)).checks).toHaveLength(100_000);
    expectRefused(hackWith(100_001), /limit of 100,000 checks/);
    expectRefused(hackWith(50_001).repeat(2), /limit of 100,000 checks/);
  });

  it("takes 100 levels and no more, also in the text of an MCP result", () => {
    expect(outline(nested(100))).toEqual(["report-failed error"]);
    for (const given of [nested(101), "[".repeat(1e6), { content: [{ text: nested(101) }] }]) {
      expectRefused(given, /limit of 100 levels/);
    }
  });

  it("takes 64 MiB and no more, counted in bytes", () => {
    const full = sampleText("colibri").padEnd(REPORT_LIMIT_BYTES);
    expect(outline(full)).toEqual(["server_health ok"]);
    expectRefused(`${full.slice(0, -1)}é`, /limit of 64 MiB/);
  });

  it("refuses small values that would fill the heap", () => {
    expectRefused(`[${"{},".repeat(1e6)}{}]`, /limit of 1,000,000 objects and lists/);
    expectRefused(`[${"0,".repeat(4e6)}0]`, /limit of 4,000,000 values/);
  });
});

function isRefused(given) {
  try {
    read(given);
    return false;
  } catch (error) {
    if (error instanceof DoctorError && error.code === "E_REPORT") return true;
    throw error;
  }
}

function pathsIn(node) {
  if (typeof node !== "object" || node === null) return [];
  return Object.entries(node).flatMap(([key, member]) => [[key], ...pathsIn(member).map((path) => [key, ...path])]);
}

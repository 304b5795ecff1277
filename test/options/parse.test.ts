import { expect, test } from "vitest";
import { DoctorError } from "../../src/errors.js";
import { forAll, textOf } from "../support/property.js";
import { given } from "./given.js";

const NAMES = ["require", "optional", "strict", "packs", "only", "fail-on", "timeout", "formats", "expect-legs"];

test("a blank option is not given, and so leaves the choice to the config", () => {
  const options = given(Object.fromEntries([...NAMES, "config"].map((name) => [name, " \n"])));
  expect(options).toMatchObject({ require: [], strict: undefined, failOn: undefined, config: undefined });
});

test.each(["host,pins", "host pins", "HOST\r\npins\r\n", "- host\n- pins # both\n# forge", '["host", "pins", "host"]'])(
  "a list may be written %j",
  (packs) => expect(given({ packs }).packs).toEqual(["host", "pins"]),
);

test.each([
  [{ packs: "none" }, { packs: [] }],
  [{ strict: "False" }, { strict: false }],
  [{ strict: "yes" }, { strict: true }],
  [{ "fail-on": " Warn " }, { failOn: "warn" }],
  [{ timeout: "1.5" }, { timeoutMs: 1500 }],
  [{ deadline: "2m" }, { deadlineMs: 120_000 }],
  [{ "expect-legs": "12" }, { expectLegs: 12 }],
  [{ "expect-legs": "test = 3, lint=1" }, { expectLegs: new Map(Object.entries({ test: 3, lint: 1 })) }],
  [{ reports: "my report.json\n*.{json,xml}" }, { reports: ["my report.json", "*.{json,xml}"] }],
  [{ skip: "pin-*" }, { skip: [{ pattern: "pin-*", where: "--skip", origin: "option" }] }],
  [{ require: "node@22" }, { require: [{ name: "node", range: { text: "22" }, required: true }] }],
  [{ optional: "jq" }, { optional: [{ name: "jq", required: false, why: "named in --optional" }] }],
])("%j is read", (flags, options) => expect(given(flags)).toMatchObject(options));

test.each([
  ["fail-on", "sometimes", "one of error, warn, never"],
  ["packs", "host, pin", '"pin" is not one of host, pins'],
  ["formats", "xml", "one of text, json"],
  ["strict", "1", "true or false"],
  ["timeout", "soon", "such as 500ms"],
  ["deadline", "0", "above zero"],
  ["expect-legs", "2.5", "a whole number"],
  ["expect-legs", "test=2, test=3", "one for each job id"],
  ["require", "node@>=banana", "an npm range"],
])("%s: %s is refused by name", (option, value, allowed) => {
  const message = expect.stringMatching(new RegExp(`^--${option}: .*${allowed}`));
  expect(() => given({ [option]: value })).toThrow(expect.objectContaining({ code: "E_USAGE", message }));
});

test("any value is read, or refused by name on one line", () =>
  forAll(textOf("node", "@", ">=", "1", ".", "s", ",", "\n", " ", "- ", "#", "*", "host", "true"), (value) => {
    for (const option of NAMES) {
      try {
        given({ [option]: value });
      } catch (error) {
        expect(error).toBeInstanceOf(DoctorError);
        expect(error.message).toMatch(new RegExp(`^--${option}: .*$`));
      }
    }
  }));

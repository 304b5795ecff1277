import fc from "fast-check";
import { expect, test } from "vitest";
import { toLinePattern } from "../../../src/checks/declared/file/line-pattern.js";
import { forAll } from "../../support/property.js";

test.each([
  ["^[[:upper:]][[:alnum:]_]+$", "x\nAb_1", true],
  ["a[^[:space:]]b", "a b", false],
  ["[[:punct:]]", "[", true],
  ["summary\\|detail", "summary", false],
  ["a\\nb", "a\nb", true],
  ["a[^]*b", "a\nb", true],
  ["a[^\\n]*\\sb", "a\nb", false],
  ["a\\\\n\\sb", "a\\n\nb", false],
])("/%s/ on %j is %s", (source, text, matches) => {
  expect(toLinePattern(new RegExp(source)).test(text)).toBe(matches);
});

test("a text matches exactly when one of its lines does", () => {
  const atoms = ["a", "b", " ", "^", "$", "|", ".*", "\\s", "\\s+", "\\W*", "\\D", "\\S", "[^a]", "[^-a]+", "[\\sb]*"];
  const sources = fc.array(fc.constantFrom(...atoms, "(?!\\s)", "(?<![^a])", "[\\]a]", "[[]", "\\b"), { maxLength: 5 });
  const lines = fc.array(fc.string({ unit: fc.constantFrom(..."ab -]["), maxLength: 4 }), { minLength: 1 });
  return forAll(sources, lines, (parts, text) => {
    const pattern = new RegExp(parts.join(""));
    expect(toLinePattern(pattern).test(text.join("\n"))).toBe(text.some((line) => pattern.test(line)));
  });
});

import { expect, test } from "vitest";
import * as z from "zod";
import { KINDS } from "../../../src/checks/declared/index.js";
import { forAll, textOf } from "../../support/property.js";
import { mistakes } from "./run.js";

test.each(KINDS)("editors get a description of every key of $key", ({ shape }) => {
  const { properties } = z.toJSONSchema(z.object(shape), { io: "input" });
  for (const key of Object.keys(shape)) expect(properties[key].description, key).toMatch(/\.$/);
});

test.each([
  [{ env: "A B" }, "name of one variable"],
  [{ env: "$HOME" }, "without $"],
  [{ env: "A", matches: "(" }, "bad pattern"],
  [{ file: [] }, "a path or a glob"],
  [{ file: "a", contains: [""] }, "contains"],
  [{ file: "a", contains: [{ regex: "[" }] }, "bad pattern"],
  [{ file: "a", contains: [{}] }, "either text or regex"],
  [{ file: "a", contains: [{ text: "a", regex: "a" }] }, "either text or regex"],
  [{ file: "a", contains: [{ text: "a", head: "0" }] }, "whole number from 1"],
  [{ file: "a", forbids: [{ text: "a", count: "1" }] }, "count"],
  [{ command: [] }, "command"],
  [{ disk: "10" }, "10GB"],
  ...[
    "db",
    "db:",
    "db:0",
    "db:65536",
    "::1:80",
    "[::g]:80",
    "[1.2]:80",
    "a b:80",
    "http://db:80",
    `\${HOST}:x`,
    "db:$PORT",
  ].map((tcp) => [{ tcp }, "host:port"]),
  ...["localhost:80/up", "ftp://a/", "http://", "http:///up", "http://a:99999/", `\${URL}/up`].map((http) => [
    { http },
    "http or https URL",
  ]),
])("%j is a mistake", (entry, words) => {
  expect(mistakes(entry)).toContain(words);
});

test.each([{ env: "TOKEN=hunter2" }, { http: "me:hunter2@localhost/up" }])("a mistake does not quote %j", (entry) => {
  expect(mistakes(entry)).toContain("expected");
  expect(mistakes(entry)).not.toContain("hunter2");
});

const entriesWith = (value) => [
  ...KINDS.map(({ key }) => ({ [key]: value })),
  { file: "a", forbids: [{ regex: value }] },
];

test("no value makes a schema throw", () =>
  forAll(textOf("http://", "[", "[^", "]", ":", "::1", "80", "%", "@", "\\", "[:alpha:]", "(", "GB"), (value) => {
    for (const entry of entriesWith(value)) expect(() => mistakes(entry)).not.toThrow();
  }));

test.each(["a", "[a]", "1", ":", "a.", "\\[^"])("a long run of %s is read to its end", (piece) => {
  for (const entry of entriesWith(piece.repeat(200_000))) expect(mistakes(entry).length).toBeLessThan(2000);
});

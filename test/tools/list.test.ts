import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { getToolKey, parseToolList } from "../../src/tools/list.js";
import { forAll, hostileText, textOf } from "../support/property.js";

class Refused extends Error {}
const parse = (text) =>
  parseToolList(text, (problem) => {
    throw new Refused(problem);
  });
const listed = (text) => parse(text).map(({ name, range }) => (range ? `${name}@${range.text}` : name));

describe("parseToolList", () => {
  it.each([
    ...["node@>=20", "node>=20", "node >=20", "node @ >=20", "node@ >=20", "node: >=20", "node:>=20", "node\t>=20"],
    ...["node >= 20", "node>= 20", "node ≥ 20", "node 20+", "node\u00a0>=20", "\ufeffnode>=20", "- node >= 20\r\n"],
    ...['node: ">=20"', "'node@>=20'", "“node@>=20”", '["node@>=20"]', "node@>=20,", "node>=20 # why", "* node>=20"],
    ...["node 20", "node v20", "node=20", "node@20.x", "node 20.*", "node ^20", "node 20 || 22", "node 20 - 22"],
    ...["node>=20 <23", "node >= 20, < 23", "node<23,>=20", "node lts/iron"],
  ])("keeps the range of %j", (text) => {
    const [tool, ...others] = parse(text);
    expect([tool.name, others]).toEqual(["node", []]);
    expect(["18.20.0", "20.11.0"].map(tool.range.accepts)).toEqual([false, true]);
  });

  it.each([
    ["", []],
    ["# nothing\n\n", []],
    ["git jq docker", ["git", "jq", "docker"]],
    ["git,,jq; docker,", ["git", "jq", "docker"]],
    ["- git\r\n- jq # for JSON\r\n", ["git", "jq"]],
    ["- git - node 20 - jq", ["git", "node@20", "jq"]],
    ["git:\njq:", ["git", "jq"]],
    ["node 20 git >= 2.40 jq", ["node@20", "git@>= 2.40", "jq"]],
    ["python3>=3.9,<4,git", ["python3@>=3.9,<4", "git"]],
    ["python3 3.14rc1 git", ["python3@3.14rc1", "git"]],
    ["rustc stable cargo", ["rustc@stable", "cargo"]],
    ["git 7z 2to3 x xz", ["git", "7z", "2to3", "x", "xz"]],
    ["g++ 12 gcc-13 python3.12", ["g++@12", "gcc-13", "python3.12"]],
    ["git docker compose jq", ["git", "docker compose", "jq"]],
    ["docker compose>=2, git lfs 3", ["docker compose@>=2", "git lfs@3"]],
    ["docker, compose", ["docker", "compose"]],
    ["docker 24 compose", ["docker@24", "compose"]],
    ["./bin/tool@1 C:\\tools\\x.exe", ["./bin/tool@1", "C:\\tools\\x.exe"]],
  ])("reads %j as %j", (text, tools) => {
    expect(listed(text)).toEqual(tools);
  });

  it.each([
    ...["node@", "node@ git", "node@, git", "node >=", "node >= git", "node@twenty", "node =>20", "node@18-20"],
    ...[
      "node\n>=20",
      "node, >=20",
      "node, 20",
      "node@20, 22",
      "node@^20, ^22",
      "node - 20",
      "node (>=20)",
      "node@20 lts",
    ],
    ...["node 20 or 22", "git and jq", "git && jq", "git | jq", "java 8u392", "20", ">=20", "--version", "$(git)"],
    "node@$NODE_VERSION",
  ])("refuses %j", (text) => {
    expect(() => parse(text)).toThrow(Refused);
  });

  it("names the mistake and what is allowed", () => {
    expect(() => parse("git, node@twenty")).toThrow(
      /^"twenty", for node, is not a version \(20, 3\.12\), an npm range/,
    );
    expect(() => parse("git, 20")).toThrow('"20" is not the name of a tool. Write NAME or NAME@RANGE');
  });

  it("reads a range in the terms of its tool", () => {
    const [java, lua, xmllint] = parse("java 8, lua 8, xmllint>=2.10").map(({ range }) => range);
    expect([java.accepts("1.8.0"), lua.accepts("1.8.0"), xmllint.accepts("20914")]).toEqual([true, false, false]);
  });

  it("loses no tool and no range, however they are joined", () => {
    const entry = fc.record({
      name: fc.constantFrom("node", "g++", "7z", "x", "python3.12", "docker compose", "./a/b"),
      joint: fc.constantFrom("@", " ", ": ", " @ "),
      range: fc.constantFrom("", "20", "v1.2", ">= 1 <3", "^1 || ^2", ">=3.9,<4", "1 - 2", "lts/*"),
      end: fc.constantFrom(" ", ",", ", ", "\n", "\r\n- ", ";", " # a, b\n"),
    });
    return forAll(fc.array(entry), (entries) => {
      const text = entries.map(({ name, joint, range, end }) => name + (range && joint + range) + end).join("");
      expect(listed(text)).toEqual(entries.map(({ name, range }) => name + (range && `@${range}`)));
    });
  });

  it("throws only through `fail`", () =>
    forAll(
      fc.oneof(hostileText, textOf("node", "docker", "compose", " ", ",", "\n", "@", ">=", "20", "-", ":")),
      (text) => {
        try {
          parse(text);
        } catch (error) {
          expect(error).toBeInstanceOf(Refused);
        }
      },
    ));
});

describe("toolKey", () => {
  it("joins spellings of one program, and keeps other programs apart", () => {
    const names = ["golang", "Go", "python3.12", "python", "fdfind", "Mine"];
    expect(names.map(getToolKey)).toEqual(["go", "go", "python3.12", "python", "fdfind", "Mine"]);
  });
});

it("takes a version file's name for no range, so that the tool's pin counts", () => {
  expect(parseToolList("ruby@.ruby-version, node@web/.nvmrc")).toEqual([{ name: "ruby" }, { name: "node" }]);
});

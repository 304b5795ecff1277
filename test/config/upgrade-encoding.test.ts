import { expect, test } from "vitest";
import { readConfigFile } from "../../src/config/upgrade-encoding.js";
import { machine } from "../support/machine.js";

const text = "# Prüfung\ntitle: Größe\n";
const withStrayByte = (start) => Buffer.concat([Buffer.from(start), Buffer.of(0xff)]);

test.each([
  ["Latin-1", Buffer.from(text.replaceAll("\n", "\r\n"), "latin1"), text],
  ["UTF-16 without a BOM", Buffer.from(text, "utf16le"), text],
  ["big-endian UTF-16 without a BOM", Buffer.from(text, "utf16le").swap16(), text],
  ["UTF-8 with a stray byte", withStrayByte(text), `${text}\ufffd`],
  ["a BOM and a stray byte", withStrayByte("\ufeffa: b"), "a: b\ufffd"],
  ["a replacement character of its own", "forbids: \ufffd", "forbids: \ufffd"],
  ["a BOM and a replacement character", "\ufeffforbids: \ufffd", "forbids: \ufffd"],
])("a config with %s reads as it did in 1.0.0", async (_, content, expected) => {
  expect(await readConfigFile(machine({ files: { config: content } }).host(), "config", 999)).toBe(expected);
});

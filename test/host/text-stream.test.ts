import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { decodeStream, streamText } from "../../src/host/text-stream.js";
import { machine, never, posix } from "../support/machine.js";

const text = "Größe ✔ 🙂\r\nzwei\n";
const utf16 = (content) => Buffer.from(`\ufeff${content}`, "utf16le");
const save = (content) => path.join(machine({ files: { log: content } }).cwd, "log");

async function join(chunks) {
  let whole = "";
  for await (const chunk of chunks) whole += chunk;
  return whole;
}
const read = (file, options) => join(streamText(file, { signal: never(), ...options }));

describe.each([
  ["UTF-8", Buffer.from(text)],
  ["UTF-8 with a BOM", Buffer.from(`\ufeff${text}`)],
  ["UTF-16", utf16(text)],
  ["big-endian UTF-16", utf16(text).swap16()],
  ["gzip", gzipSync(text)],
  ["UTF-16 in gzip", gzipSync(utf16(text))],
])("%s", (_, bytes) => {
  test("is read from a file", async () => expect(await read(save(bytes))).toBe(text));

  test("is read a byte at a time", async () => {
    const trickle = async function* () {
      for (const byte of bytes) yield Uint8Array.of(byte);
    };
    expect(await join(decodeStream(trickle()))).toBe(text);
  });
});

test.each(["", "x"])("a file of %j is read", async (content) => expect(await read(save(content))).toBe(content));

test.each([Buffer.from, utf16])("only the end of a large file is read (%#)", async (encode) => {
  const skips = [];
  const end = await read(save(encode(`${"early\n".repeat(99)}cut\nlast\n`)), {
    maxBytes: 13,
    onSkip: (n) => skips.push(n),
  });
  expect([end.endsWith("\nlast\n"), end.length < 17, skips.length]).toEqual([true, true, 1]);
});

test("a gzip file is read whole, whatever the limit", async () => {
  expect(await read(save(gzipSync(text)), { maxBytes: 4 })).toBe(text);
});

test("what cannot be read is refused in words", async () => {
  await expect(read(save(gzipSync(text).subarray(0, -9)))).rejects.toThrow("gzip file that is damaged or cut off");
  await expect(read(`${save("")}.gone`)).rejects.toThrow("it does not exist");
  await expect(read(machine().cwd)).rejects.toThrow(posix ? "it is a folder" : /./);
});

test.runIf(posix)("a pipe that falls silent is left when the signal aborts", async () => {
  const pipe = path.join(machine().cwd, "pipe");
  execFileSync("mkfifo", [pipe]);
  const writer = fs.openSync(pipe, "r+");
  fs.writeSync(writer, "first\n");
  const controller = new AbortController();
  const chunks = streamText(pipe, { signal: controller.signal });
  expect((await chunks.next()).value).toBe("first\n");
  const waiting = chunks.next();
  controller.abort(new Error("it was cancelled"));
  await expect(waiting).rejects.toThrow("it was cancelled");
  fs.closeSync(writer);
});

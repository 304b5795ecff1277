import { ZIP_MAGIC } from "../../host/zip-file.js";

const SAMPLE_LENGTH = 8192;
const MAX_NUL_SHARE = 0.6;
const MAX_JUNK_SHARE = 0.1;
// biome-ignore lint/suspicious/noControlCharactersInRegex: these are the ones that no terminal output has
const JUNK = /[\x01-\x06\x0e-\x1a\x1c-\x1f\ufffd]/g;

/** Passes a log on, and throws in words if it is empty or is not text. */
export async function* requireText(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let sample = "";
  let isBlank = true;
  for await (const chunk of chunks) {
    isBlank &&= !/\S/.test(chunk);
    if (sample.length < SAMPLE_LENGTH) {
      sample += chunk.slice(0, SAMPLE_LENGTH - sample.length);
      if (sample.length === SAMPLE_LENGTH) rejectBinary(sample);
    }
    yield chunk;
  }
  if (isBlank) throw new Error("it is empty");
  rejectBinary(sample);
}

/** A real log may hold some NULs, or be in another encoding than UTF-8, but it is not both throughout. */
function rejectBinary(sample: string): void {
  if (sample.startsWith(ZIP_MAGIC)) throw new Error("a zip archive can only be read from a file of its own");
  const otherCount = sample.replaceAll("\0", "").length;
  const nulCount = sample.length - otherCount;
  if (nulCount === 0) return;
  const junkCount = sample.match(JUNK)?.length ?? 0;
  if (nulCount > sample.length * MAX_NUL_SHARE || junkCount > otherCount * MAX_JUNK_SHARE) {
    throw new Error("it is a binary file, not text");
  }
}

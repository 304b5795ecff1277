import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import type { Encoding } from "./types.js";

/** Bytes as text with `\n` line ends. With `encoding`, it throws unless they are valid in it, and keeps a byte order mark. */
export function decodeText(bytes: Uint8Array, encoding?: Encoding): string {
  // A file that has been through two editors may start with two byte order marks.
  const text = encoding
    ? new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes)
    : createDecoder(bytes)
        .decode(bytes)
        .replace(/^\ufeff+/, "");
  return text.replace(/\r\n?/g, "\n");
}

/** The Encoding Standard's rule: text is UTF-8 unless its byte order mark says UTF-16. A stray byte becomes U+FFFD. */
export function createDecoder(firstBytes: Uint8Array): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getBOMEncoding(firstBytes) ?? "utf-8");
}

import { Buffer, isUtf8 } from "node:buffer";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";

/** The text of a file however it was saved: UTF-8, UTF-16 or Latin-1, with or without a BOM. Lines end in `\n`. */
export function decodeText(bytes: Uint8Array): string {
  return decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength))
    .replace(/^\uFEFF+/, "")
    .replace(/\r\n?/g, "\n");
}

function decode(bytes: Buffer): string {
  const order = utf16Order(bytes);
  if (order) {
    const whole = bytes.subarray(0, bytes.length - (bytes.length % 2));
    return (order === "little" ? whole : Buffer.from(whole).swap16()).toString("utf16le");
  }
  if (isUtf8(bytes)) return bytes.toString("utf8");
  // UTF-8 with a stray or cut-off byte still holds valid sequences, which Latin-1 text almost never does.
  const text = bytes.toString("utf8");
  return /[\u0080-\uFFFC]/.test(text) ? text : bytes.toString("latin1");
}

function utf16Order([a, b, c, d]: Buffer): "little" | "big" | undefined {
  if ((a === 0xff && b === 0xfe) || (a && b === 0 && c !== 0 && !d)) return "little";
  if ((a === 0xfe && b === 0xff) || (a === 0 && b && !c && d !== 0)) return "big";
  return undefined;
}

/** The Encoding Standard's rule: text is UTF-8 unless its byte order mark says UTF-16. A stray byte becomes U+FFFD. */
export function createDecoder(firstBytes: Uint8Array): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getBOMEncoding(firstBytes) ?? "utf-8");
}

import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
/** Bytes as text with `\n` line ends. With `encoding`, it throws unless they are valid in it, and keeps a byte order mark. */
export function decodeText(bytes, encoding) {
    // A file that has been through two editors may start with two byte order marks.
    const text = encoding
        ? new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes)
        : createDecoder(bytes)
            .decode(bytes)
            .replace(/^\ufeff+/, "");
    return text.replace(/\r\n?/g, "\n");
}
/** The Encoding Standard's rule: text is UTF-8 unless its byte order mark says UTF-16. A stray byte becomes U+FFFD. */
export function createDecoder(firstBytes) {
    return new TextDecoder(getBOMEncoding(firstBytes) ?? "utf-8");
}

import { pipeline } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { getErrorCode } from "../errors.js";
import { MAX_OUTPUT_BYTES } from "./capture.js";
import { decodeText } from "./decode.js";
/** The body of these content types is meant never to end. */
const ENDLESS_TYPES = /^(text\/event-stream|multipart\/x-mixed-replace|application\/(x-ndjson|stream\+json))\b/i;
/** The first MiB of a body as text. An event stream is not read. */
export async function readBody(response, signal) {
    const { "content-type": type = "", "content-length": length } = response.headers;
    if (ENDLESS_TYPES.test(type) && length === undefined)
        return { body: "", truncated: false };
    const chunks = [];
    let size = 0;
    try {
        for await (const chunk of decompress(response)) {
            chunks.push(chunk);
            size += chunk.length;
            if (size > MAX_OUTPUT_BYTES)
                break;
        }
    }
    catch (error) {
        // An empty body may still be labelled as compressed.
        if (size > 0 || getErrorCode(error) !== "Z_BUF_ERROR")
            throw error;
    }
    // A body without a stated length ends when its socket closes, which is also what an abort does.
    signal.throwIfAborted();
    return { body: decodeText(Buffer.concat(chunks).subarray(0, MAX_OUTPUT_BYTES)), truncated: size > MAX_OUTPUT_BYTES };
}
/** Some servers compress though they were asked not to, which would hide what the body says. */
function decompress(response) {
    const encoding = response.headers["content-encoding"]?.toLowerCase() ?? "";
    if (!["gzip", "deflate", "br"].includes(encoding))
        return response;
    return pipeline(response, encoding === "br" ? createBrotliDecompress() : createUnzip(), () => { });
}

import { ELLIPSIS } from "../wording/shorten.js";
import { MIB } from "../wording/units.js";
import { decodeText } from "./decode.js";
export const MAX_OUTPUT_BYTES = MIB;
/** Holds the first or the last MiB of a child's two streams. */
export function captureOutput(keep) {
    let pieces = [];
    let size = 0;
    const cutStreams = new Set();
    function trimToLimit() {
        let room = MAX_OUTPUT_BYTES;
        const kept = [];
        for (const { stream, bytes } of keep === "start" ? pieces : pieces.reverse()) {
            const length = Math.min(room, bytes.length);
            if (length < bytes.length)
                cutStreams.add(stream);
            const from = keep === "start" ? 0 : bytes.length - length;
            if (length > 0)
                kept.push({ stream, bytes: bytes.subarray(from, from + length) });
            room -= length;
        }
        pieces = keep === "start" ? kept : kept.reverse();
        size = MAX_OUTPUT_BYTES - room;
    }
    function getText(...streams) {
        const chunks = pieces.filter(({ stream }) => streams.includes(stream)).map(({ bytes }) => bytes);
        const text = decodeText(Buffer.concat(chunks));
        if (!streams.some((stream) => cutStreams.has(stream)))
            return text;
        return keep === "start" ? text + ELLIPSIS : ELLIPSIS + text;
    }
    return {
        add(stream, bytes) {
            pieces.push({ stream, bytes });
            size += bytes.length;
            if (size > 2 * MAX_OUTPUT_BYTES)
                trimToLimit();
        },
        finish() {
            trimToLimit();
            return {
                stdout: getText("stdout"),
                stderr: getText("stderr"),
                output: getText("stdout", "stderr"),
                truncated: cutStreams.size > 0,
            };
        },
    };
}

import { ELLIPSIS } from "../wording/shorten.js";
import { MIB } from "../wording/units.js";
import { decodeText } from "./decode.js";
import type { ExecResult } from "./types.js";

export const MAX_OUTPUT_BYTES = MIB;

type Stream = "stdout" | "stderr";

export interface Capture {
  add(stream: Stream, bytes: Buffer): void;
  finish(): Pick<ExecResult, Stream | "output" | "truncated">;
}

/** Holds the first or the last MiB of a child's two streams. */
export function captureOutput(keep: "start" | "end"): Capture {
  let pieces: { stream: Stream; bytes: Buffer }[] = [];
  let size = 0;
  const cutStreams = new Set<Stream>();

  function trimToLimit(): void {
    let room = MAX_OUTPUT_BYTES;
    const kept: typeof pieces = [];
    for (const { stream, bytes } of keep === "start" ? pieces : pieces.reverse()) {
      const length = Math.min(room, bytes.length);
      if (length < bytes.length) cutStreams.add(stream);
      const from = keep === "start" ? 0 : bytes.length - length;
      if (length > 0) kept.push({ stream, bytes: bytes.subarray(from, from + length) });
      room -= length;
    }
    pieces = keep === "start" ? kept : kept.reverse();
    size = MAX_OUTPUT_BYTES - room;
  }

  function getText(...streams: Stream[]): string {
    const chunks = pieces.filter(({ stream }) => streams.includes(stream)).map(({ bytes }) => bytes);
    const text = decodeText(Buffer.concat(chunks));
    if (!streams.some((stream) => cutStreams.has(stream))) return text;
    return keep === "start" ? text + ELLIPSIS : ELLIPSIS + text;
  }

  return {
    add(stream, bytes) {
      pieces.push({ stream, bytes });
      size += bytes.length;
      if (size > 2 * MAX_OUTPUT_BYTES) trimToLimit();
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

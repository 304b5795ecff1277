import { ELLIPSIS } from "../wording/shorten.js";
import { MIB } from "../wording/units.js";
import { decodeText } from "./decode.js";
import type { ExecResult } from "./types.js";

export const OUTPUT_LIMIT = MIB;

type Stream = "stdout" | "stderr";

export interface Capture {
  add(stream: Stream, bytes: Buffer): void;
  finish(): Pick<ExecResult, Stream | "output" | "truncated">;
}

/** Holds the first or the last MiB of a child's two streams. */
export function captureOutput(keep: "start" | "end"): Capture {
  let pieces: { stream: Stream; bytes: Buffer }[] = [];
  let size = 0;
  const cut = new Set<Stream>();

  function trim(): void {
    let room = OUTPUT_LIMIT;
    const kept: typeof pieces = [];
    for (const { stream, bytes } of keep === "start" ? pieces : pieces.reverse()) {
      const length = Math.min(room, bytes.length);
      if (length < bytes.length) cut.add(stream);
      const from = keep === "start" ? 0 : bytes.length - length;
      if (length > 0) kept.push({ stream, bytes: bytes.subarray(from, from + length) });
      room -= length;
    }
    pieces = keep === "start" ? kept : kept.reverse();
    size = OUTPUT_LIMIT - room;
  }

  function text(...streams: Stream[]): string {
    const whole = decodeText(
      Buffer.concat(pieces.flatMap(({ stream, bytes }) => (streams.includes(stream) ? [bytes] : []))),
    );
    if (!streams.some((stream) => cut.has(stream))) return whole;
    return keep === "start" ? whole + ELLIPSIS : ELLIPSIS + whole;
  }

  return {
    add(stream, bytes) {
      pieces.push({ stream, bytes });
      size += bytes.length;
      if (size > 2 * OUTPUT_LIMIT) trim();
    },
    finish() {
      trim();
      return {
        stdout: text("stdout"),
        stderr: text("stderr"),
        output: text("stdout", "stderr"),
        truncated: cut.size > 0,
      };
    },
  };
}

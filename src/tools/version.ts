import { keepStart } from "../wording/shorten.js";
import { bannerLines } from "./banner/lines.js";
import { namesOf, programName, spellingsOf, unversioned } from "./banner/names.js";
import { plainVersion } from "./banner/plain.js";
import { productOf } from "./banner/products.js";
import { likeliestVersion } from "./banner/score.js";
import type { KnownTool } from "./known/index.js";

export interface Banner {
  /** Starts with a digit and keeps its suffix: `1.8.0_392`, `3.14.0rc1`. */
  version: string;
  /** The line that it came from. */
  rawVersion: string;
  /** The product that answered, where it is not the one that the name suggests. */
  product?: string;
}

/** The version that a tool gave as its own. Undefined if its output holds none, whatever other numbers it has. */
export function readVersion(
  name: string,
  run: { stdout: string; stderr: string },
  known?: KnownTool,
): Banner | undefined {
  const streams = [bannerLines(run.stdout), bannerLines(run.stderr)];
  const lines = streams.flat();
  const found =
    byPattern(lines, known?.pattern) ??
    plainVersion(lines, spellingsOf(name, known)) ??
    likeliestVersion(streams, namesOf(name, known));
  if (!found) return undefined;
  const product = productOf(unversioned(programName(known?.name ?? name)), lines);
  return { version: found.version, rawVersion: keepStart(found.line.trim(), 300), ...(product && { product }) };
}

function byPattern(lines: readonly string[], pattern: RegExp | undefined) {
  for (const line of lines) {
    const version = pattern?.exec(line)?.[1];
    if (version) return { version: keepStart(version, 100), line };
  }
  return undefined;
}

import { DoctorError, getErrorMessage } from "../errors.js";
import { groupBy } from "../group-by.js";
import { shortenToLine } from "../wording/shorten.js";
import type { Session } from "./session.js";

export interface FileListOptions {
  /** What the files are, for messages: `reports` or `logs`. */
  noun: string;
  /** A file that no glob matches. */
  except?: string;
  /** A glob that matches nothing is kept as it is written, as a shell does, and is no error. */
  keepsUnmatched?: boolean;
}

/** The files that the lines of an option name, each once. A line is a file, or files and globs with commas between. */
export async function expandFileList(
  lines: readonly string[],
  { host, signal }: Pick<Session, "host" | "signal">,
  { noun, except, keepsUnmatched }: FileListOptions,
): Promise<string[]> {
  const exists = (path: string) => host.stat(path) !== undefined;
  const exceptedPath = except && host.realPath(except);

  async function expandGlob(glob: string): Promise<string[]> {
    const createError = (cause: string) =>
      new DoctorError("E_REPORT", `Cannot read the ${noun} ${shortenToLine(glob)}: ${cause}`);
    const matches = await host.glob(glob, ".", signal).catch((error) => {
      throw createError(getErrorMessage(error));
    });
    const kept = matches.filter((file) => !exceptedPath || host.realPath(file) !== exceptedPath);
    if (kept.length === 0 && keepsUnmatched) return [glob];
    if (kept.length === 0) throw createError(`no file in ${host.cwd} matches`);
    return kept;
  }

  const groups: string[][] = [];
  for (const entry of lines.flatMap((line) => (exists(line) ? [line] : splitAtCommas(line)))) {
    const isGlob = !exists(entry) && /[*?[{]/.test(entry);
    groups.push(isGlob ? await expandGlob(entry) : [entry]);
  }
  if (groups.length === 0 && lines.length > 0) throw new DoctorError("E_REPORT", `The list of ${noun} names no file`);
  const byRealPath = groupBy(groups.flat(), (file) => host.realPath(file) ?? file);
  return [...byRealPath.values()].map(([first]) => first);
}

/** A comma inside braces belongs to the glob. */
function splitAtCommas(line: string): string[] {
  const pieces = line.match(/(?:\{[^{}]*\}|[^,])+/g) ?? [];
  return pieces.map((piece) => piece.trim()).filter(Boolean);
}

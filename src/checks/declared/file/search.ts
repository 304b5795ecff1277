import { getErrorMessage } from "../../../errors.js";
import { getPathRules, toPathFromRoot } from "../../../host/paths.js";
import type { Host } from "../../../host/types.js";
import { MIB } from "../../../wording/units.js";
import type { KindContext } from "../kind.js";
import { type Contract, contentProblems, type Problem } from "./content.js";

const LARGEST_FILE = 32 * MIB;
/** Files are searched in batches, which bounds the memory held and the time that other checks wait for their turn. */
const BATCH = { files: 128, bytes: MIB / 2 };

/** The absolute paths that `patterns` name, less those that a `!pattern` names. A pattern that names none is a problem. */
export async function expand(host: Host, patterns: readonly string[], { base }: KindContext, signal: AbortSignal) {
  const paths = new Set<string>();
  const excluded: string[][] = [];
  const problems: Problem[] = [];
  const absent = (file: string, words: string) => problems.push({ cause: "absent", file, words });
  const at = (path: string) => getPathRules(host).resolve(base, path);

  for (const written of patterns) {
    const excludes = written.startsWith("!");
    const pattern = excludes ? written.slice(1) : written;
    const isGlob = /[*?[{]/.test(pattern);
    try {
      // A name such as app/[id]/page.tsx only looks like a glob.
      const found = host.stat(at(pattern)) ? [pattern] : isGlob ? await host.glob(pattern, base, signal) : [];
      if (excludes) excluded.push(found.map(at));
      else if (found.length === 0) absent(written, isGlob ? "matches no file" : "does not exist");
      else for (const path of found) paths.add(at(path));
    } catch (error) {
      problems.push({ cause: "glob", file: written, words: `could not be expanded: ${getErrorMessage(error)}` });
    }
  }
  for (const path of excluded.flat()) paths.delete(path);
  if (paths.size === 0 && problems.length === 0) absent(patterns.join(", "), "leaves no file to check");
  return { paths: [...paths], problems };
}

/** Holds the files to the contract, and yields the problems of each in turn. Ends early when `signal` aborts. */
export async function* search(
  host: Host,
  paths: readonly string[],
  contract: Contract,
  { root }: KindContext,
  signal: AbortSignal,
): AsyncGenerator<Problem[]> {
  let batch: (Problem | { file: string; content: string })[] = [];
  let bytes = 0;
  for (const [index, path] of paths.entries()) {
    if (signal.aborted) return;
    const file = toPathFromRoot(host, root, path);
    try {
      const content = await host.readFile(path, LARGEST_FILE);
      batch.push({ file, content });
      bytes += content.length;
    } catch (error) {
      batch.push({ cause: "unreadable", file, words: `cannot be searched: ${getErrorMessage(error)}` });
    }
    if (batch.length < BATCH.files && bytes < BATCH.bytes && index < paths.length - 1) continue;
    yield* await Promise.all(
      batch.map((read) => ("content" in read ? contentProblems(host, read, contract, signal) : [read])),
    );
    [batch, bytes] = [[], 0];
    await host.sleep(0);
  }
}

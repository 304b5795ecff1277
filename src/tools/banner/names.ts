import type { KnownTool } from "../known/row.js";
import { getProgramName, removeVersionSuffix } from "../program-name.js";

/** What a tool may call itself. */
export interface Names {
  /** Each name as `normalizeName` gives it. */
  normalized: readonly string[];
  /** Finds any of them as a whole word. */
  pattern: RegExp;
}

export function listSpellings(name: string, known?: KnownTool): string[] {
  const program = getProgramName(name);
  const spellings = [program, removeVersionSuffix(program)];
  return known ? spellings.concat(known.name, known.aliases ?? []) : spellings;
}

export function compileNames(spellings: readonly string[]): Names {
  const toPattern = (spelling: string) => spelling.replace(/[^\w -]/g, "\\$&").replace(/[ _-]/g, "[ _-]");
  const anyName = spellings.filter(Boolean).map(toPattern).join("|") || "$^";
  return {
    normalized: spellings.map(normalizeName).filter(Boolean),
    pattern: new RegExp(String.raw`(?<![\w-])(?:${anyName})(?:\.exe)?(?![\w+]|-[a-z]|\.\d)`, "gi"),
  };
}

/** Letters and digits alone, so that `Docker Compose` is `docker-compose`. */
export function normalizeName(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\d+]/gu, "");
}

export function hasName(text: string, names: Names): boolean {
  return text.search(names.pattern) >= 0;
}

export function startsWithName(line: string, names: Names): boolean {
  return line.replace(/^\W+/, "").search(names.pattern) === 0;
}

/** A tool that calls itself by the path that started it, `/usr/bin/mysql  Ver 8.0`, is read as `mysql  Ver 8.0`. */
export function removeOwnFolder(line: string, names: Names): string {
  const withoutFolder = line.replace(/^(?:[a-z]:\\.*\\|\.{0,2}\/\S*\/)/i, "");
  const isOwnPath = withoutFolder !== line && /^ +:? /.test(blankOutNames(withoutFolder, names));
  return isOwnPath ? withoutFolder : line;
}

/** Replaces the name by spaces, for it may hold digits (`gcc-4.8`) or a telling word (`license-checker`). */
export function blankOutNames(text: string, names: Names): string {
  return text.replace(names.pattern, (name) => " ".repeat(name.length));
}

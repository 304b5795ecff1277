import { keepStart } from "../../wording/shorten.js";
import type { KnownTool } from "../known/index.js";

/** What a tool may call itself. */
export interface Names {
  /** Each name as `squash` gives it. */
  squashed: readonly string[];
  /** Finds any of them as a whole word. */
  anywhere: RegExp;
}

export function namesOf(name: string, known?: KnownTool): Names {
  const all = spellingsOf(name, known);
  const spellings = all.filter(Boolean).map((one) => one.replace(/[^\w -]/g, "\\$&").replace(/[ _-]/g, "[ _-]"));
  return {
    squashed: all.map(squash).filter(Boolean),
    anywhere: new RegExp(String.raw`(?<![\w-])(?:${spellings.join("|") || "$^"})(?:\.exe)?(?![\w+]|-[a-z]|\.\d)`, "gi"),
  };
}

export function spellingsOf(name: string, known?: KnownTool): string[] {
  const program = programName(name);
  return [program, unversioned(program), ...(known ? [known.name, ...(known.aliases ?? [])] : [])];
}

/** A program's name without its folder or its Windows extension, in lower case. */
export function programName(name: string): string {
  const file = name.slice(Math.max(name.lastIndexOf("/"), name.lastIndexOf("\\")) + 1);
  return keepStart(file, 100)
    .toLowerCase()
    .replace(/\.(?:exe|cmd|bat|com|ps1)$/, "");
}

/** `gcc` for `gcc-13`, and `python` for `python3.13t`. */
export function unversioned(program: string): string {
  return program.replace(/(?<=[a-z+])-?\d{1,3}(?:\.\d{1,3}){0,2}t?$/, "");
}

/** Letters and digits alone, so that `Docker Compose` is `docker-compose`. */
export function squash(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\d+]/gu, "");
}

export function hasName(text: string, names: Names): boolean {
  return text.search(names.anywhere) >= 0;
}

export function startsWithName(line: string, names: Names): boolean {
  return line.replace(/^\W+/, "").search(names.anywhere) === 0;
}

/** A tool that calls itself by the path that started it, `/usr/bin/mysql  Ver 8.0`, is read as `mysql  Ver 8.0`. */
export function withoutOwnFolder(line: string, names: Names): string {
  const rest = line.replace(/^(?:[a-z]:\\.*\\|\.{0,2}\/\S*\/)/i, "");
  return rest !== line && /^ +:? /.test(withoutName(rest, names)) ? rest : line;
}

/** Blanks the name out, for it may hold digits (`gcc-4.8`) or a telling word (`license-checker`). */
export function withoutName(text: string, names: Names): string {
  return text.replace(names.anywhere, (name) => " ".repeat(name.length));
}

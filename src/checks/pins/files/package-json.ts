import { groupBy } from "../../../group-by.js";
import { isObject, type JsonObject } from "../../../parsing/json.js";
import { ANY, type Choice, type Entry, entry, type Line, notAVersion, OPAQUE, rangeChoice } from "../pin.js";
import { type LineOf, readJson } from "./json.js";

/** `engines` also names hosts that are no programs, such as `vscode`, and nothing enforces those. */
const PROGRAMS = ["node", "npm", "pnpm", "yarn", "bun", "deno"];

export function readPackageJson(text: string): Promise<Entry[]> {
  return readJson(text, { comments: false }, (manifest, lineOf) => [
    ...versionsIn(manifest, "volta", lineOf),
    ...packageManager(manifest.packageManager, lineOf("packageManager")),
    ...devEngines(manifest.devEngines, "runtime", lineOf),
    ...devEngines(manifest.devEngines, "packageManager", lineOf),
    ...versionsIn(manifest, "engines", lineOf),
  ]);
}

function versionsIn(manifest: JsonObject, field: "volta" | "engines", lineOf: LineOf): Entry[] {
  const versions = manifest[field];
  return PROGRAMS.flatMap((name) => {
    const value = isObject(versions) ? versions[name] : undefined;
    if (value === undefined || value === null) return [];
    if (typeof value !== "string") return [notAVersion(name, value, lineOf(field, name))];
    const choice = npmRange(value);
    // Words such as "please-use-pnpm" turn a package manager away on purpose.
    if (!choice && name !== "node" && /^[a-z]{2}/i.test(value)) return [];
    return [entry(name, value || "*", choice, lineOf(field, name))];
  });
}

/** Corepack's field: `pnpm@9.12.3+sha512.…`, or a URL in place of the version. */
function packageManager(value: unknown, line: Line): Entry[] {
  if (value === undefined || value === null || value === "") return [];
  const [, name, version] = (typeof value === "string" && /^\^?([\w-]+)@([^+]+)/.exec(value)) || [];
  if (!name || !version) return [{ fault: "packageManager must be a name and a version, such as pnpm@9.12.3", line }];
  return [entry(name, version, /^[a-z]+:/.test(version) ? OPAQUE : rangeChoice(version), line)];
}

/** One object, or a list of alternatives, of which the last says what happens when all fail. */
function devEngines(field: unknown, kind: string, lineOf: LineOf): Entry[] {
  const value = isObject(field) ? field[kind] : undefined;
  const items: unknown[] = [value ?? []].flat();
  const line = lineOf("devEngines", kind);
  if (!items.every(isEngine))
    return [{ fault: `each devEngines.${kind} needs a name, and any version in quotes`, line }];
  const onFail = items.at(-1)?.onFail;
  if (onFail === "ignore") return [];
  return [...groupBy(items.entries(), ([, { name }]) => name)].map(([name, group]): Entry => {
    const [index, first] = group[0];
    const place = [...(Array.isArray(value) ? [index] : []), first.version === undefined ? "name" : "version"];
    const line = lineOf("devEngines", kind, ...place);
    const versions = group.map(([, { version }]) => version || "*");
    const choices = versions.map(npmRange);
    if (!choices.every((choice) => choice !== undefined)) return notAVersion(name, versions.join(" or "), line);
    // The package manager then fetches a copy of its own, so the one on PATH may be any.
    if (onFail === "download")
      return { name, text: `${versions.join(" or ")} or a download`, choices: [...choices, OPAQUE], line };
    return { name, text: versions.join(" or "), choices, line };
  });
}

function isEngine(item: unknown): item is { name: string; version?: string; onFail?: unknown } {
  return isObject(item) && typeof item.name === "string" && ["string", "undefined"].includes(typeof item.version);
}

/** A hash after `+` is no part of the version. */
function npmRange(text: string): Choice | undefined {
  return /^\s*(>=\s*)?[*x]?\s*$/i.test(text.slice(0, 300)) ? ANY : rangeChoice(text.replace(/\+sha\d+\.\S*/, ""));
}

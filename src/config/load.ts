import { stripComments } from "jsonc-parser";
import type { PackName } from "../options/packs.js";
import type { Selector } from "../options/parse.js";
import { isObject } from "../parsing/json.js";
import { readChecks } from "./declared-checks.js";
import { readTools } from "./declared-tools.js";
import { readDocument } from "./document.js";
import type { ConfigText } from "./find.js";
import { createMistakeList } from "./mistakes.js";
import { topLevel } from "./schema.js";
import type { FileSettings } from "./settings.js";

export interface LoadContext {
  root: string;
  /** Given as an option, in place of the file's. */
  packs?: readonly PackName[];
  /** Ids from outside the file that its checks may need. */
  otherIds?: readonly string[];
}

/** Throws one error that lists every mistake with its line. */
export function loadConfig(
  { name, text, base }: ConfigText,
  { root, packs, otherIds = [] }: LoadContext,
): FileSettings {
  const document = readDocument(/\.json$/i.test(name) ? withoutComments(text) : withPlainSpaces(text));
  const mistakes = createMistakeList(name, document);
  if (document.value === undefined) mistakes.throwIfAny();
  // A key with nothing under it, as when every entry is commented out, is the same as no key.
  const given = isObject(document.value)
    ? Object.fromEntries(Object.entries(document.value).filter(([, value]) => value !== null))
    : undefined;
  const top = mistakes.parse(topLevel, given ?? document.value ?? {}, []);
  const filePacks = top?.packs?.filter((pack) => pack !== "none");
  const packIds = /forge|monitor/i.test(JSON.stringify(packs ?? given?.packs ?? []));
  const tools = readTools(isObject(given?.tools) ? given.tools : {}, base, mistakes);
  const checks = readChecks(
    Array.isArray(given?.checks) ? given.checks : [],
    { base, root, otherIds, packIds },
    mistakes,
  );
  mistakes.throwIfAny();

  const selectors = (key: "skip" | "promote") =>
    top?.[key]?.map(
      (pattern, i): Selector => ({ pattern, where: `${mistakes.where([key, i])}: ${key}`, code: "E_CONFIG" }),
    );
  return {
    tools,
    checks,
    packs: filePacks && [...new Set(filePacks)],
    packOptions: top?.["pack-options"],
    skip: selectors("skip"),
    promote: selectors("promote"),
    strict: top?.strict,
    failOn: top?.["fail-on"],
    timeoutMs: top?.timeout,
    deadlineMs: top?.deadline,
    configBase: base,
  };
}

/** Editors allow comments in JSON settings. Blanks take their place, so that every line stays where it is. */
const withoutComments = (json: string) => stripComments(json, " ");

/** Text copied from a web page has no-break spaces, which YAML takes for part of a key. Those in values stay. */
const withPlainSpaces = (yaml: string) =>
  yaml.replace(/^[ \u00a0-]*(?:\w[\w-]*:\u00a0+)?/gm, (start) => start.replaceAll("\u00a0", " "));

import { stripComments } from "jsonc-parser";
import { HEALTH_READERS } from "../integrations/health-readers.js";
import { isOpenPackId, PACK_NAMES, PACKS } from "../options/packs.js";
import { isObject } from "../parsing/json.js";
import { findReservedPrefix } from "../report/ids.js";
import { readChecks } from "./declared-checks.js";
import { readTools } from "./declared-tools.js";
import { readDocument } from "./document.js";
import { createMistakeList } from "./mistakes.js";
import { readOptionKeys } from "./option-keys.js";
import { topLevelSchema, toRemedy } from "./schema.js";
/** Reads the text of a config. Throws one error that lists every mistake with its line. */
export function loadConfig({ name, text, base }, context) {
    const document = readDocument(/\.json$/i.test(name) ? blankOutComments(text) : replaceNoBreakSpaces(text));
    const mistakes = createMistakeList(name, document);
    if (document.value === undefined)
        mistakes.throwIfAny();
    const written = isObject(document.value) ? dropEmptyKeys(document.value) : undefined;
    // Each part is read even where another has mistakes, so that all are listed at once.
    const accepted = mistakes.parse(topLevelSchema, written ?? document.value ?? {}, []);
    const tools = readTools(isObject(written?.tools) ? written.tools : {}, base, mistakes);
    const mayExistElsewhere = createOutsideIdTest(context.packs ?? findNamedPacks(written?.packs), context.callerIds);
    const checkEntries = Array.isArray(written?.checks) ? written.checks : [];
    const checksContext = { base, root: context.root, healthReaders: HEALTH_READERS, mayExistElsewhere };
    const checks = readChecks(checkEntries, checksContext, mistakes);
    mistakes.throwIfAny();
    return {
        ...readOptionKeys(accepted ?? {}, mistakes),
        tools,
        checks,
        causes: (accepted?.causes ?? []).map((rule) => ({ ...rule, remedy: toRemedy(rule.remedy, "local-write") })),
        packOptions: accepted?.["pack-options"] ?? {},
        configBase: base,
    };
}
/** Editors allow comments in JSON settings. Blanks take their place, so that every line stays where it is. */
function blankOutComments(json) {
    return stripComments(json, " ");
}
/** Text copied from a web page has no-break spaces, which YAML takes for part of a key. Those in values stay. */
function replaceNoBreakSpaces(yaml) {
    return yaml.replace(/^[ \u00a0-]*(?:\w[\w-]*:\u00a0+)?/gm, (start) => start.replaceAll("\u00a0", " "));
}
/** A key with nothing under it, as when every entry is commented out, is the same as no key. */
function dropEmptyKeys(config) {
    return Object.fromEntries(Object.entries(config).filter(([, value]) => value !== null));
}
/** It takes `packs` as written, since the schema gives nothing if another key has a mistake. */
function findNamedPacks(written) {
    const entries = [written].flat().filter((entry) => typeof entry === "string");
    const words = entries.flatMap((entry) => entry.toLowerCase().split(/[\s,]+/));
    return PACK_NAMES.filter((name) => words.includes(name));
}
function createOutsideIdTest(packs, callerIds = []) {
    const hasPackWithoutPrefix = packs.some((name) => PACKS[name].idPrefix === undefined);
    return (id) => hasPackWithoutPrefix ||
        callerIds.includes(id) ||
        findReservedPrefix(id) !== undefined ||
        isOpenPackId(id, PACK_NAMES);
}

import { KINDS } from "../checks/declared/index.js";
import type { KindContext } from "../checks/declared/kind.js";
import { groupBy } from "../group-by.js";
import { isObject } from "../parsing/json.js";
import { findReservedPrefix } from "../report/ids.js";
import { shortenToLine } from "../wording/shorten.js";
import { suggestNearest } from "../wording/suggest.js";
import { findCycles } from "./cycles.js";
import type { Path } from "./document.js";
import { describeUnknownKey, type MistakeList } from "./mistakes.js";
import { checkEntry, commonKeys, toRemedy } from "./schema.js";
import type { DeclaredCheck } from "./settings.js";

export interface ChecksContext extends KindContext {
  otherIds: readonly string[];
  /** A pack whose ids have no prefix is on, so only the plan can tell that a `needs` names nothing. */
  packIds: boolean;
}

/** The `checks` of a config. */
export function readChecks(
  entries: readonly unknown[],
  context: ChecksContext,
  mistakes: MistakeList,
): DeclaredCheck[] {
  const kinds = KINDS.map((kind) => ({ kind, schema: checkEntry(kind) }));
  checkReferences(entries, context, mistakes);
  return entries.flatMap((written, index) => {
    const path = ["checks", index];
    const [first, second] = isObject(written) ? kinds.filter(({ kind }) => kind.key in written) : [];
    if (!first || second) {
      const allowed = KINDS.map(({ key }) => key).join(", ");
      const found = first && second ? `both ${first.kind.key} and ${second.kind.key}` : "none";
      mistakes.add(path, () => `a check has an id and exactly one of ${allowed}; this one has ${found}`);
      const valid = kinds.flatMap(({ schema }) => Object.keys(schema.shape));
      const strangers = isObject(written) ? Object.keys(written).filter((key) => !valid.includes(key)) : [];
      for (const key of strangers) mistakes.add([...path, key], () => describeUnknownKey(key, valid));
      return [];
    }
    const entry = mistakes.parse(first.schema, written, path);
    if (!entry) return [];
    const { timeout, wait, remedy, ...common } = commonKeys.parse(written);
    const where = mistakes.where(path);
    return {
      ...first.kind.build(entry, context),
      ...common,
      timeoutMs: timeout,
      waitMs: wait,
      remedy: toRemedy(remedy, "local-write"),
      decidedBy: first.kind.key,
      why: `declared at ${where}`,
      where,
    };
  });
}

/** Works on the entries as written, so that one with another mistake still has its id and its needs looked at. */
function checkReferences(
  entries: readonly unknown[],
  { otherIds, packIds }: ChecksContext,
  mistakes: MistakeList,
): void {
  const written = entries.flatMap((entry, index) =>
    isObject(entry) && typeof entry.id === "string"
      ? { id: entry.id, needs: commonKeys.shape.needs.safeParse(entry.needs).data ?? [], index }
      : [],
  );
  const byId = groupBy(written, ({ id }) => id);
  for (const { id, needs, index } of written) {
    const add = (path: Path, message: () => string) => mistakes.add(["checks", index, ...path], message);
    const [prefix, first] = [findReservedPrefix(id), byId.get(id)?.[0].index ?? index];
    if (prefix) add(["id"], () => `id: ${quoted(id)} starts with "${prefix}", which is reserved for built-in checks`);
    if (first < index)
      add(["id"], () => `duplicate id ${quoted(id)}, first used at ${mistakes.where(["checks", first])}`);
    for (const [i, need] of needs.entries()) {
      if (byId.has(need) || otherIds.includes(need) || findReservedPrefix(need) || packIds) continue;
      add(["needs", i], () => `needs: no check has the id ${quoted(need)}.${suggestNearest(need, byId.keys())}`);
    }
  }
  for (const { first, text } of findCycles([...byId.values()].map(([check]) => check))) {
    mistakes.add(["checks", first.index, "needs"], () => `needs: ${text}`);
  }
}

const quoted = (id: string) => `"${shortenToLine(id, 60)}"`;

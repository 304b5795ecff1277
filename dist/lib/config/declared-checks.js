import { KINDS } from "../checks/declared/index.js";
import { groupBy } from "../group-by.js";
import { isObject } from "../parsing/json.js";
import { findReservedPrefix } from "../report/ids.js";
import { shortenToLine } from "../wording/shorten.js";
import { suggestNearest } from "../wording/suggest.js";
import { findCycles } from "./cycles.js";
import { describeUnknownKey } from "./mistakes.js";
import { commonKeys, createCheckSchema, toRemedy } from "./schema.js";
/** The `checks` of a config. */
export function readChecks(entries, context, mistakes) {
    const kinds = KINDS.map((kind) => ({ kind, schema: createCheckSchema(kind) }));
    checkReferences(entries, context, mistakes);
    return entries.flatMap((written, index) => {
        const path = ["checks", index];
        const [first, second] = isObject(written) ? kinds.filter(({ kind }) => kind.key in written) : [];
        if (!first || second) {
            const allowed = KINDS.map(({ key }) => key).join(", ");
            const found = first && second ? `both ${first.kind.key} and ${second.kind.key}` : "none";
            mistakes.add(path, () => `a check has an id and exactly one of ${allowed}; this one has ${found}`);
            const valid = kinds.flatMap(({ schema }) => Object.keys(schema.shape));
            const unknownKeys = isObject(written) ? Object.keys(written).filter((key) => !valid.includes(key)) : [];
            for (const key of unknownKeys)
                mistakes.add([...path, key], () => describeUnknownKey(key, valid));
            return [];
        }
        const entry = mistakes.parse(first.schema, written, path);
        if (!entry)
            return [];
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
function checkReferences(entries, { mayExistElsewhere }, mistakes) {
    const written = entries.flatMap((entry, index) => isObject(entry) && typeof entry.id === "string"
        ? { id: entry.id, needs: commonKeys.shape.needs.safeParse(entry.needs).data ?? [], index }
        : []);
    const byId = groupBy(written, ({ id }) => id);
    for (const { id, needs, index } of written) {
        const add = (path, message) => mistakes.add(["checks", index, ...path], message);
        const prefix = findReservedPrefix(id);
        const firstIndex = byId.get(id)?.[0].index ?? index;
        if (prefix)
            add(["id"], () => `id: ${quoteId(id)} starts with "${prefix}", which is reserved for built-in checks`);
        if (firstIndex < index)
            add(["id"], () => `duplicate id ${quoteId(id)}, first used at ${mistakes.where(["checks", firstIndex])}`);
        for (const [i, need] of needs.entries()) {
            if (byId.has(need) || mayExistElsewhere(need))
                continue;
            add(["needs", i], () => `needs: no check has the id ${quoteId(need)}.${suggestNearest(need, byId.keys())}`);
        }
    }
    for (const { first, text } of findCycles([...byId.values()].map(([check]) => check))) {
        mistakes.add(["checks", first.index, "needs"], () => `needs: ${text}`);
    }
}
const quoteId = (id) => `"${shortenToLine(id, 60)}"`;

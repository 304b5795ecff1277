import { describeChange } from "../../report/diff.js";
import { formatCount } from "../../wording/phrases.js";
import { describeKinds } from "../changes.js";
import { createPassage, createSection, foldUnder, PRIORITY } from "./budget.js";
import { escapeText, formatCode, formatLink } from "./escape.js";
/** What changed since `baselineName`, with the lesser changes folded, and what was compared. */
export function renderChanges(summary, baselineName) {
    if (!summary)
        return [];
    const { leading, others, scope, baseline } = summary;
    const since = `since ${nameBaseline(baseline, baselineName)}`;
    if (leading.length + others.length === 0)
        return [createPassage([`No change was found ${since}. ${scope}`], PRIORITY.changes, "comparison")];
    const otherCount = formatCount(others.length, leading.length > 0 ? "other change" : "change");
    const list = { renderRow: renderChange, noun: "change" };
    return [
        createPassage([`**Changed ${since}**`], PRIORITY.changes, "comparison"),
        createSection({ ...list, items: leading, priority: PRIORITY.changes }),
        createSection({
            ...list,
            ...foldUnder(`${otherCount}: ${describeKinds(others)}`),
            items: others,
            priority: PRIORITY.passing,
        }),
        createPassage([scope], PRIORITY.changes, "comparison"),
    ];
}
function nameBaseline({ url, runId, generatedAt }, plainName) {
    const number = runId ? `, ${escapeText(runId, 40)}` : "";
    const name = url ? formatLink(`the last green run${number}`, url) : plainName;
    return generatedAt ? `${name} (${escapeText(generatedAt.slice(0, 10))})` : name;
}
function renderChange(change) {
    const remark = change.suspect ? ", which the failing lines name" : "";
    return `- ${change.kind}: ${formatCode(describeChange(change))}${remark}`;
}

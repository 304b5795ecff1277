import { getOwn } from "../../parsing/json.js";
import { compareVersionNumbers, parseVersionNumbers } from "../../parsing/version-numbers.js";
import { describeChange, describeToolVersion } from "../../report/diff.js";
import { createIdAllocator, makeId } from "../../report/ids.js";
import { toRecord } from "../../report/record.js";
import { createRemedy } from "../../report/remedies.js";
import { findKnownTool } from "../../tools/known/index.js";
import { getToolKey } from "../../tools/list.js";
/** These break things in a release that changes only the second number. So does any tool at 0.x. */
const BREAKS_AT_SECOND_NUMBER = /^(?:python|pypy|go|ruby|php)[\d.]*$/;
const PYTHON_NAMES = ["python", "python3"];
/** Each tool that answered in both runs, even if it has been given another of its names since. */
export function pairTools(old, current) {
    const formerNames = Object.keys(old).filter((name) => !Object.hasOwn(current, name));
    const formerByKey = new Map(formerNames.map((name) => [getToolKey(name), old[name]]));
    const formerByPath = new Map(formerNames.map((name) => [old[name]?.path, old[name]]));
    function findRenamed(name, { path }) {
        const sameTool = formerByKey.get(getToolKey(name));
        if (sameTool || path === undefined)
            return sameTool;
        if (PYTHON_NAMES.includes(name))
            return formerByKey.get("python") ?? formerByKey.get("python3");
        // One program can be several tools, as `docker` and `docker compose` are, and only a known one says which.
        return findKnownTool(name) ? undefined : formerByPath.get(path);
    }
    return Object.entries(current).flatMap(([name, tool]) => {
        const before = getOwn(old, name) ?? findRenamed(name, tool);
        if (!before || !canCompare(before, tool))
            return [];
        return [{ kind: "tool", name, from: describeToolVersion(before), to: describeToolVersion(tool) }];
    });
}
/** A `drift-NAME` warning for each tool that vanished, broke, went back or had a breaking release. */
export function createDriftChecks(tools, current) {
    const allocateId = createIdAllocator(current.checks.map(({ id }) => id));
    return tools.flatMap((pair) => {
        const { name, from, to } = pair;
        const isBroken = hasStoppedWorking(pair, current);
        const harm = describeHarm(pair, isBroken);
        if (!harm)
            return [];
        const isUnusable = to === undefined || isBroken;
        const fix = isUnusable ? `Install ${name} again` : `Install ${name} ${from}, or adapt the build to ${to}`;
        return toRecord({
            id: allocateId(makeId("drift", name)),
            status: "warn",
            severity: "advisory",
            detail: `${describeChange(pair)}: ${harm} since the baseline`,
            evidence: { from, to },
            remedy: createRemedy("global-install", fix),
            title: `${name} drift`,
            decidedBy: "drift",
        });
    });
}
/** A tool that is not known may fail because it has no `--version`, but not if it answered that in the baseline. */
function hasStoppedWorking({ name, from = "" }, { tools, checks }) {
    const state = getOwn(tools, name)?.state;
    if (state !== "no-version" || !/\d/.test(from))
        return state === "broken";
    return checks.some(({ decidedBy, title, evidence }) => decidedBy === "tools" && title === name && evidence?.exitCode);
}
function canCompare(before, now) {
    const gaveNoAnswer = ({ state }) => state === "timed-out" || state === "not-started";
    if (now.available && gaveNoAnswer(now))
        return false;
    if (!now.available || !before.available)
        return true;
    if (gaveNoAnswer(before))
        return false;
    // Of a tool without a version, a report of 1.0.0 does not always say whether it worked.
    if (before.version === undefined && now.version === undefined)
        return before.state !== undefined && now.state !== "no-version";
    return true;
}
function describeHarm({ name, from, to }, isBroken) {
    if (from === undefined || from === to)
        return undefined;
    if (to === undefined)
        return "it has vanished";
    if (isBroken)
        return "it has stopped working";
    const known = findKnownTool(name);
    const before = parseVersionNumbers(from, known?.java);
    const after = parseVersionNumbers(to, known?.java);
    if (before.length === 0 || after.length === 0)
        return undefined;
    if (compareVersionNumbers(after, before) < 0)
        return "it has gone back";
    if (before[0] !== after[0])
        return "its major version has changed";
    const breaksAtSecondNumber = before[0] === 0 || BREAKS_AT_SECOND_NUMBER.test(known?.name ?? name);
    return breaksAtSecondNumber && (before[1] ?? 0) !== (after[1] ?? 0) ? "it has had a breaking release" : undefined;
}

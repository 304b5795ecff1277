import { groupBy } from "../group-by.js";
import { describeImage } from "../report/diff.js";
import { collectToolVersions } from "../report/merge/versions.js";
import { shortenToLine } from "../wording/shorten.js";
/** The runner and every tool, split into what differs between legs and what does not. */
export function compareLegVersions(legs) {
    const differing = [];
    const same = [];
    for (const versions of [listRunners(legs), ...listTools(legs)]) {
        const distinctCount = new Set(versions.byLabel.values()).size;
        if (distinctCount > 1)
            differing.push(versions);
        if (distinctCount === 1)
            same.push(versions);
    }
    return { differing, same };
}
/** A row for each version of each tool, the commonest first. */
export function listVersionRows(tools) {
    return tools.flatMap(({ name, byLabel }) => {
        const versions = [...groupBy(byLabel, ([, version]) => version)].sort(([, a], [, b]) => b.length - a.length);
        return versions.map(([version, entries], index) => ({
            name: index === 0 ? name : "",
            version,
            labels: entries.map(([label]) => label),
        }));
    });
}
function listRunners(legs) {
    const byLabel = new Map();
    for (const { label, report } of legs) {
        const { runner } = report;
        byLabel.set(label, shortenToLine(`${describeImage(runner) ?? runner.os} ${runner.arch}`, 80));
    }
    return { name: "runner", byLabel };
}
/** A tool that no check asked for and no leg has is of no interest. */
function listTools(legs) {
    const checkedNames = new Set(legs.flatMap(({ report }) => Object.keys(report.tools)));
    return [...collectToolVersions(legs)]
        .filter(([name, found]) => checkedNames.has(name) || found.some(({ version }) => version !== undefined))
        .map(([name, found]) => ({
        name,
        byLabel: new Map(found.map(({ label, version }) => [label, shortenToLine(version ?? "missing", 60)])),
    }));
}

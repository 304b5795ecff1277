import { groupBy } from "../../group-by.js";
import { describeToolVersion } from "../diff.js";
/** Each tool that a leg checked or took stock of, with its version on every leg that looked. */
export function collectToolVersions(legs) {
    const entries = legs.flatMap(({ label, report }) => [...listToolVersions(report)].map(([tool, version]) => ({ tool, label, version })));
    return groupBy(entries, ({ tool }) => tool);
}
/** The tools on which the legs that looked at them disagree. A leg that lacks the tool has no entry. */
export function listDifferences(legs) {
    const differing = [...collectToolVersions(legs)].filter(([, found]) => new Set(found.map(({ version }) => version)).size > 1);
    return differing.map(([tool, found]) => ({
        tool,
        versions: Object.fromEntries(found.flatMap(({ label, version }) => (version ? [[label, version]] : []))),
    }));
}
function listToolVersions({ tools, inventory }) {
    const versions = new Map(Object.entries(tools).map(([name, tool]) => [name, describeToolVersion(tool)]));
    for (const [name, version] of Object.entries(inventory?.tools ?? {})) {
        if (!versions.has(name))
            versions.set(name, version);
    }
    for (const name of inventory?.absent.tools ?? []) {
        if (!versions.has(name))
            versions.set(name, undefined);
    }
    return versions;
}

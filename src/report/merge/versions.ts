import { groupBy } from "../../group-by.js";
import { describeToolVersion } from "../diff.js";
import type { Leg } from "../legs.js";
import type { Report } from "../schema.js";

/** A tool on one leg that looked for it. It has no version where it is missing. */
export interface LegVersion {
  label: string;
  version: string | undefined;
}

/** Each tool that a leg checked or took stock of, with its version on every leg that looked. */
export function collectToolVersions(legs: readonly Leg[]): Map<string, LegVersion[]> {
  const entries = legs.flatMap(({ label, report }) =>
    [...listToolVersions(report)].map(([tool, version]) => ({ tool, label, version })),
  );
  return groupBy(entries, ({ tool }) => tool);
}

/** The tools on which the legs that looked at them disagree. A leg that lacks the tool has no entry. */
export function listDifferences(legs: readonly Leg[]): Report["differences"] {
  const differing = [...collectToolVersions(legs)].filter(
    ([, found]) => new Set(found.map(({ version }) => version)).size > 1,
  );
  return differing.map(([tool, found]) => ({
    tool,
    versions: Object.fromEntries(found.flatMap(({ label, version }) => (version ? [[label, version]] : []))),
  }));
}

function listToolVersions({ tools, inventory }: Report): Map<string, string | undefined> {
  const versions = new Map(Object.entries(tools).map(([name, tool]) => [name, describeToolVersion(tool)]));
  for (const [name, version] of Object.entries(inventory?.tools ?? {})) {
    if (!versions.has(name)) versions.set(name, version);
  }
  for (const name of inventory?.absent.tools ?? []) {
    if (!versions.has(name)) versions.set(name, undefined);
  }
  return versions;
}

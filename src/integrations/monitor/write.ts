import { DoctorError } from "../../errors.js";
import { formatJson, getOwn } from "../../parsing/json.js";
import type { Report } from "../../report/schema.js";
import { type BinaryInfo, CODE_INTEL_TOOLS, type Health, healthCheck, MONITOR } from "./contract.js";
import { binarySchema, healthSchema, parseMonitor } from "./read.js";

/**
 * Exactly eleven keys: minerva takes any further one for a tool. `sections.monitor` holds a report that was taken in,
 * or what the pack saw on PATH whichever checks ran; those that did run add the versions and the indexes' states.
 */
export function writeMonitor(report: Report): string {
  const section = report.sections?.[MONITOR];
  if (!section) {
    const advice = "Add the monitor pack (--pack monitor), or take in a report of monitor doctor --json";
    throw new DoctorError("E_USAGE", `The monitor format needs monitor's checks, and this report has none. ${advice}.`);
  }
  const { presences, healths, binaries } = parseMonitor(section, "sections", MONITOR);
  const evidence = report.checks.filter((check) => check.decidedBy === MONITOR).map((check) => check.evidence);
  const probed = evidence.flatMap((each) => healthSchema.safeParse(each).data ?? []);
  const asked = [
    ...presences.map(({ key }) => getOwn(report.tools, key)).map((tool) => ({ ...tool, version: tool?.rawVersion })),
    ...probed,
    ...evidence.flatMap((each) => binarySchema.safeParse(each).data ?? []),
  ];
  // By path, since a report can also hold the checks of another machine.
  const versions = new Map(
    asked.flatMap(({ path, version }) => (path && version ? [[path, version] as const] : [])).reverse(),
  );
  const versionAt = (path = "") => versions.get(path);

  const nine = presences.map(({ key, entry: { available, version, path, note } }) => [
    key,
    available ? { available, version: version ?? versionAt(path), path, note } : { available, note },
  ]);
  const codeIntel = CODE_INTEL_TOOLS.map((tool) => {
    const path = presences.find(({ key }) => key === tool)?.entry.path;
    const health = probed.find((each) => each.tool === tool && each.path === path);
    return [tool, health ?? { ...unprobed(report, tool), version: versionAt(path), path }];
  });
  return formatJson({
    ...Object.fromEntries(nine),
    code_intel: Object.fromEntries([...codeIntel, ...healths]),
    binaries: {
      self: binaries?.self ?? { version: report.self.version, path: report.self.path },
      other_binaries: (binaries?.other_binaries ?? []).map((binary) => binaryEntry(binary, versionAt(binary.path))),
    },
  });
}

function binaryEntry({ name, available, path, version, all_paths, shadowed, warning }: BinaryInfo, asked?: string) {
  if (!available) return { name, available };
  return { name, available, path, version: version ?? asked, all_paths, shadowed: shadowed || undefined, warning };
}

/** The contract has no state for "nobody asked", and `unavailable` is the one that claims nothing about the index. */
function unprobed({ checks }: Report, tool: string): Health {
  const check = checks.find(({ id }) => id === healthCheck(tool).id);
  return { tool, state: "unavailable", detail: `not checked: ${check?.detail ?? "the report has no probe of it"}` };
}

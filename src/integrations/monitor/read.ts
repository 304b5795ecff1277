import * as z from "zod";
import { isObject, type JsonObject } from "../../parsing/json.js";
import { parseWithSchema } from "../../parsing/schema.js";
import { makeId } from "../../report/ids.js";
import type { ListedTool, ReportReader } from "../../report/imported.js";
import { toRecord } from "../../report/record.js";
import {
  type BinaryInfo,
  binaryCheck,
  CODE_INTEL_TOOLS,
  type Health,
  healthCheck,
  judgeBinary,
  judgeHealth,
  MONITOR,
  MONITOR_TOOLS,
} from "./contract.js";

// Each schema lists its members in monitor's order, which parsing then gives them.
const text = z.string().optional();
const presenceSchema = z.object({ available: z.boolean(), version: text, path: text, note: text });
export const healthSchema: z.ZodType<Health> = z.object({
  tool: z.string(),
  state: z.string(),
  detail: text,
  recovery: text,
  version: text,
  path: text,
});
export const binarySchema: z.ZodType<BinaryInfo> = z.object({
  name: z.string(),
  available: z.boolean(),
  path: text,
  version: text,
  all_paths: z.array(z.string()).optional(),
  shadowed: z.boolean().optional(),
  warning: text,
});
const laterSections = z.object({
  code_intel: z.record(z.string(), z.unknown()).nullish(),
  binaries: z
    .object({
      self: z.object({ version: z.string(), path: text }).optional(),
      other_binaries: z.array(binarySchema).nullable(),
    })
    .nullish(),
});

/** `monitor doctor --json`. The document is kept in `sections.monitor`, from which it can be written again. */
export const monitorReader: ReportReader = {
  name: MONITOR,
  getToolAliases: (name) => MONITOR_TOOLS.find(({ key }) => key === name)?.aliases,
  recognises: (document) =>
    MONITOR_TOOLS.filter(({ key }) => isObject(document[key]) && "available" in document[key]).length >= 2,
  read(document) {
    const { presences, healths, binaries } = parseMonitor(document);
    const tools = presences.map(listTool);
    const source = (id: string) => ({ format: MONITOR, id });
    const checks = [
      ...tools.map(({ check }) => check),
      ...healths.map(([key, health]) =>
        toRecord({ ...healthCheck(key), ...judgeHealth(health), source: source(`code_intel.${key}`) }),
      ),
      ...(binaries?.other_binaries ?? []).map((binary) =>
        toRecord({ ...binaryCheck(binary.name), ...judgeBinary(binary), source: source(`binaries.${binary.name}`) }),
      ),
    ];
    const nine = Object.fromEntries(presences.map(({ key, entry }) => [key, entry]));
    return { checks, tools, sections: { [MONITOR]: { ...nine, code_intel: Object.fromEntries(healths), binaries } } };
  },
};

/** An older report has only the nine tools. */
export function parseMonitor(document: JsonObject, ...at: string[]) {
  const presences = MONITOR_TOOLS.map((tool) => ({
    ...tool,
    entry: parseWithSchema(presenceSchema, document[tool.key], ...at, tool.key),
  }));
  const { code_intel, binaries } = parseWithSchema(laterSections, document, ...at);
  const healths = Object.entries(code_intel ?? {})
    .filter(([key, value]) => CODE_INTEL_TOOLS.some((tool) => tool === key) || (isObject(value) && "state" in value))
    .map(([key, value]) => {
      const named = isObject(value) ? { tool: key, ...value } : value;
      return [key, parseWithSchema(healthSchema, named, ...at, "code_intel", key)] as const;
    });
  return { presences, healths, binaries };
}

function listTool({ key, binary, aliases, entry }: ReturnType<typeof parseMonitor>["presences"][number]) {
  const { available, version: rawVersion, path, note } = entry;
  const check = toRecord({
    id: makeId("tool", key),
    title: key,
    status: available ? "ok" : "warn",
    severity: "advisory",
    detail: available ? rawVersion || `${binary} is on PATH` : note || `${binary} not on PATH`,
    evidence: entry,
    decidedBy: MONITOR,
    source: { format: MONITOR, id: key },
  });
  return {
    name: key,
    aliases,
    check,
    record: { available, required: false, rawVersion, path, note },
  } satisfies ListedTool;
}

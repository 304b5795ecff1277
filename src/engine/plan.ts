import type { Check } from "../checks/check.js";
import { type JobSteps, readJobSteps } from "../checks/needs/workflow/index.js";
import type { PackPlan, PackTool, WatchedTool } from "../checks/pack.js";
import { createPathChecks } from "../checks/path/check.js";
import { createToolCheck } from "../checks/tool/check.js";
import { findCycles } from "../config/cycles.js";
import type { DeclaredCheck, Settings } from "../config/settings.js";
import { DoctorError } from "../errors.js";
import type { Host } from "../host/types.js";
import { PACKS } from "../options/packs.js";
import { createIdAllocator, isDriftId, makeId } from "../report/ids.js";
import { getToolKey } from "../tools/list.js";
import type { ToolSpec } from "../tools/spec.js";
import { createToolbox } from "../tools/toolbox.js";
import { suggestNearest } from "../wording/suggest.js";

/** Every check that this configuration gives on this machine, before `only` and `skip`. Making it starts no process. */
export interface Plan {
  checks: Check[];
  /** The ids that `only` never leaves out. */
  insisted: string[];
  sections: [pack: string, section: NonNullable<PackPlan["section"]>][];
  /** The ids that the same configuration could give elsewhere. A function, since few runs ask. */
  otherIds(): string[];
}

/** The plan of a run that only takes in reports. */
export const NO_PLAN: Plan = { checks: [], insisted: [], sections: [], otherIds: () => [] };

export async function makePlan(
  settings: Settings,
  host: Host,
  root: string,
  toolbox = createToolbox(host),
): Promise<Plan> {
  const packs = await Promise.all(settings.packs.map(async (name) => ({ name, pack: await PACKS[name]() })));
  const packTools = packs.flatMap(({ name, pack }) =>
    (pack.tools ?? []).map((tool) => ({ why: `in the ${name} pack`, ...tool })),
  );
  const enforce = (spec: ToolSpec) => (settings.strict ? { ...spec, required: true } : spec);
  const declared = settings.tools.map((spec) => enforce(asPackTool(spec, packTools)));
  const insisted = new Set(declared.filter((_, i) => settings.insisted.includes(settings.tools[i]?.name ?? "")));
  const tools = [
    ...declared.filter(({ name }) => !packTools.some((tool) => tool.name === name)),
    ...packTools.flatMap((tool) => {
      const named = declared.filter(({ name }) => name === tool.name);
      return named.length > 0 ? named : [enforce(tool)];
    }),
  ];
  let jobSteps: Promise<JobSteps> | undefined;
  const readStepsOnce = () => {
    jobSteps ??= readJobSteps(host, { root });
    return jobSteps;
  };
  const plans = await Promise.all(
    packs.map(async ({ name, pack }) => {
      const options = settings.packOptions[name] ?? {};
      return {
        name,
        plan: await pack.plan({
          host,
          toolbox,
          declared,
          root,
          configBase: settings.configBase,
          options,
          readJobSteps: readStepsOnce,
        }),
      };
    }),
  );

  const unique = createIdAllocator();
  const named = (check: Check) => ({ ...check, id: unique(check.id) });
  const toolChecks = tools.map((spec) => ({ spec, check: named(createToolCheck(spec, toolbox)) }));
  const watched = watchList(
    declared,
    plans.flatMap(({ plan }) => plan.watched ?? []),
  );
  const builtIn = [
    ...toolChecks.map(({ check }) => check),
    ...watched.flatMap((tool) => createPathChecks(tool, toolbox)).map(named),
    ...plans.flatMap(({ name, plan }) => plan.checks.map((check) => named({ why: `in the ${name} pack`, ...check }))),
  ];
  const otherIds = () => {
    const fromPacks = plans.flatMap(({ plan }) => plan.otherIds ?? []);
    const pinned = declared.length > 0 ? [] : fromPacks.flatMap((id) => /^pin-(.+)/.exec(id)?.[1] ?? []);
    const names = [...tools.map(({ name }) => name), ...watched.map(({ spec }) => spec.name), ...pinned];
    return [...fromPacks, ...names.flatMap((name) => [makeId("path", name), makeId("drift", name)])];
  };
  verifyDeclared(settings.checks, builtIn, otherIds);
  return {
    checks: [...builtIn, ...settings.checks],
    insisted: toolChecks.filter(({ spec }) => insisted.has(spec)).map(({ check }) => check.id),
    sections: plans.flatMap(({ name, plan }): Plan["sections"] => (plan.section ? [[name, plan.section]] : [])),
    otherIds,
  };
}

/** A declared tool that a pack also has takes the pack's name and rules. A range asks for more than presence. */
function asPackTool(spec: ToolSpec, packTools: readonly PackTool[]): ToolSpec {
  const tool = packTools.find(({ name, aliases = [] }) => [name, ...aliases].includes(spec.name.toLowerCase()));
  if (!tool) return spec;
  const own = { ...spec, name: tool.name, command: spec.command ?? tool.command };
  return spec.range
    ? own
    : { ...own, args: spec.args ?? tool.args, presenceOnly: tool.presenceOnly, timeoutMs: tool.timeoutMs };
}

/** Each tool once, held to its own range or else to its pin. A pack's presence-only tools have their own scan. */
function watchList(declared: readonly ToolSpec[], pinned: readonly WatchedTool[]): WatchedTool[] {
  const watched = new Map<string, WatchedTool>();
  const ranged = declared.map((spec) => ({ spec, wanted: spec.range?.any ? undefined : spec.range }));
  for (const { spec, wanted } of [...ranged, ...pinned]) {
    const first = watched.get(getToolKey(spec.name));
    if (!spec.presenceOnly)
      watched.set(getToolKey(spec.name), { spec: first?.spec ?? spec, wanted: first?.wanted ?? wanted });
  }
  return [...watched.values()];
}

/** The mistakes that show only beside the built-in checks, and those of a library caller's checks. */
function verifyDeclared(declared: readonly DeclaredCheck[], builtIn: readonly Check[], otherIds: () => string[]): void {
  if (declared.length === 0) return;
  const ids = new Set(builtIn.map(({ id }) => id));
  const mistakes: string[] = [];
  const add = (check: DeclaredCheck, message: string) =>
    mistakes.push(`${check.where ?? `check ${check.id}`}: ${message}`);
  for (const check of declared) {
    if (ids.has(check.id)) add(check, `duplicate id "${check.id}": another check has it`);
    ids.add(check.id);
  }
  // Drift is decided after every check has run.
  for (const id of otherIds()) if (!isDriftId(id)) ids.add(id);
  for (const check of declared) {
    for (const need of check.needs ?? []) {
      if (!ids.has(need) && mistakes.length < 100)
        add(check, `needs: no check has the id "${need}".${suggestNearest(need, ids)}`);
    }
  }
  for (const { first, text } of findCycles(declared)) add(first, `needs: ${text}`);
  if (mistakes.length > 0) throw new DoctorError("E_CONFIG", mistakes.join("\n"));
}

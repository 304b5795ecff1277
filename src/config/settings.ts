import type { Check } from "../checks/check.js";
import type { Host } from "../host/types.js";
import type { PackName } from "../options/packs.js";
import type { Options, Selector } from "../options/parse.js";
import type { Policy } from "../report/verdict.js";
import { getToolKey } from "../tools/list.js";
import type { ToolSpec } from "../tools/spec.js";
import { findConfig } from "./find.js";

/** Everything that a run needs to know: options over the config file over the defaults. */
export interface Settings {
  tools: ToolSpec[];
  /** The tools of `require`, which `only` never leaves out. */
  insisted: string[];
  checks: DeclaredCheck[];
  packs: readonly PackName[];
  packOptions: Readonly<Record<string, Readonly<Record<string, string | undefined>> | undefined>>;
  only: Selector[];
  skip: Selector[];
  promote: Selector[];
  /** Whether there is a baseline, without which no `drift-NAME` can come about. */
  compares: boolean;
  /** The packs of the file, or the default ones, that the `packs` option has turned off. */
  packsOff: readonly PackName[];
  strict: boolean;
  failOn: Policy["failOn"];
  timeoutMs: number;
  deadlineMs: number;
  /** Where the config's relative paths start. */
  configBase: string;
}

export interface DeclaredCheck extends Check {
  /** `file:line`, for a mistake that only the plan can find. */
  where?: string;
}

export type FileSettings = Partial<Omit<Settings, "insisted" | "only" | "compares" | "packsOff">>;

/** `ownChecks` are a library caller's. */
export async function loadSettings(
  options: Options,
  host: Host,
  root: string,
  ownChecks: readonly Check[] = [],
): Promise<Settings> {
  const found = await findConfig(options, host, root);
  const context = { root, packs: options.packs, otherIds: ownChecks.map(({ id }) => id) };
  const file: FileSettings = found ? (await import("./load.js")).loadConfig(found, context) : {};
  return resolveSettings(options, { configBase: host.cwd, ...file, checks: [...(file.checks ?? []), ...ownChecks] });
}

export function resolveSettings(options: Options, file: FileSettings = {}): Settings {
  const usualPacks = file.packs ?? ["host", "pins"];
  const packs = options.packs ?? usualPacks;
  return {
    tools: combineTools([...options.require, ...options.optional], file.tools ?? []),
    insisted: options.require.map(({ name }) => name),
    checks: file.checks ?? [],
    packs,
    packsOff: usualPacks.filter((name) => !packs.includes(name)),
    compares: options.baseline !== undefined,
    packOptions: file.packOptions ?? {},
    only: options.only ?? [],
    skip: options.skip ?? file.skip ?? [],
    promote: options.promote ?? file.promote ?? [],
    strict: options.strict ?? file.strict ?? false,
    failOn: options.failOn ?? file.failOn ?? "error",
    timeoutMs: options.timeoutMs ?? file.timeoutMs ?? 10_000,
    deadlineMs: options.deadlineMs ?? file.deadlineMs ?? 300_000,
    configBase: file.configBase ?? ".",
  };
}

/** An option keeps what the file says about asking the tool. What `require` names is required on every platform. */
function combineTools(given: readonly ToolSpec[], declared: readonly ToolSpec[]): ToolSpec[] {
  const inFile = new Map(declared.map((spec) => [getToolKey(spec.name), spec]));
  const combined = new Map<string, ToolSpec>();
  for (const { name, range, required, why } of given) {
    const key = getToolKey(name);
    const first = combined.get(key);
    const spec = {
      ...inFile.get(key),
      name: first?.name ?? name,
      range: range ?? inFile.get(key)?.range,
      platforms: required ? undefined : inFile.get(key)?.platforms,
      required,
      why,
    };
    if (!first) combined.set(key, spec);
    else if (range && !first.range && required === first.required) combined.set(key, spec);
    // A second range is a second demand, such as a required floor and a preferred one.
    else if (range && range.text !== first.range?.text) combined.set(`${key}@${range.text}`, spec);
  }
  return [...combined.values(), ...declared.filter(({ name }) => !combined.has(getToolKey(name)))];
}

import { groupBy } from "../group-by.js";
import type { ExecResult, Executable, Host } from "../host/types.js";
import type { ToolRecord } from "../report/schema.js";
import { findKnownTool, type KnownTool } from "./known/index.js";
import { buildProbeEnv } from "./probe-env.js";
import type { ToolReading, ToolSpec } from "./spec.js";

/** Finds tools and asks for their versions, running each command once however many checks want the answer. */
export interface Toolbox {
  /** Starts no process. */
  locate(spec: ToolSpec): ToolLocation;
  /** Runs the version command of the winner on PATH, or of the given copy. Undefined if there is none. */
  ask(spec: ToolSpec, signal: AbortSignal, copy?: Executable): Promise<ExecResult> | undefined;
  /** Asks, and reads the answer. */
  inspect(spec: ToolSpec, signal: AbortSignal, copy?: Executable): Promise<ToolReading>;
}

export interface ToolLocation {
  /** The file name that was looked for. */
  program: string;
  args: readonly string[];
  /** Each different file of that name on PATH, the winner first. */
  copies: Executable[];
  known: KnownTool | undefined;
}

export function createToolbox(host: Host): Toolbox {
  const found = new Map<string, Executable[]>();
  const runs = new Map<string, Promise<ExecResult>>();
  const copiesOf = (program: string) =>
    remember(found, program, () =>
      [...groupBy(host.which(program), (copy) => copy.realPath).values()].map(([first]) => first),
    );

  const locations = new Map<ToolSpec, ToolLocation>();
  const locate = (spec: ToolSpec) => remember(locations, spec, () => lookUp(spec));

  function lookUp(spec: ToolSpec): ToolLocation {
    const known = spec.presenceOnly ? undefined : findKnownTool(spec.name);
    const [typed = spec.name, ...typedWords] = spec.command ?? (known ? spec.name.split(" ") : [spec.name]);
    // An alias such as `golang` stands for its row's program, unless there is a program of that very name.
    const aliased = known && !spec.command && (typedWords.length > 0 || copiesOf(typed).length === 0);
    const [program = typed, ...words] = aliased ? known.name.split(" ") : [typed, ...typedWords];
    const asksAlready = spec.command && words.some((word) => /^(--?version|version|-[vV])$/.test(word));
    const args = spec.args ?? (asksAlready ? [] : (known?.args ?? ["--version"]));
    return { program, args: [...words, ...args], copies: copiesOf(program), known };
  }

  function ask(spec: ToolSpec, signal: AbortSignal, copy = locate(spec).copies[0]) {
    if (!copy) return undefined;
    const { args, known } = locate(spec);
    const argv = [copy.path, ...args];
    const cwd = spec.folder ?? host.cwd;
    return remember(runs, JSON.stringify([argv, cwd, spec.timeoutMs]), () =>
      host.exec(argv, { cwd, signal, timeoutMs: spec.timeoutMs, env: buildProbeEnv(host.env, known) }),
    );
  }

  async function inspect(spec: ToolSpec, signal: AbortSignal, copy = locate(spec).copies[0]): Promise<ToolReading> {
    const asked = ask(spec, signal, copy);
    if (!asked) return { state: "missing" };
    const [run, { interpretVersionRun }] = await Promise.all([asked, import("./interpret.js")]);
    return { path: copy?.path, run, ...(await interpretVersionRun(host, spec, locate(spec).known, run, signal)) };
  }

  return { locate, ask, inspect };
}

/** The entry for the report's `tools`. */
export function toToolRecord(spec: ToolSpec, { program, copies }: ToolLocation, reading: ToolReading): ToolRecord {
  const required = spec.required ?? false;
  if (reading.state === "missing")
    return { available: false, required, state: "missing", note: `${program} not on PATH` };
  const { version, rawVersion, path, product, run, state } = reading;
  const trouble = state === "ok" || spec.presenceOnly ? undefined : `no version: it ${run?.ending}`;
  const allPaths = copies.map((copy) => copy.path);
  const note = product ? `${program} is ${product}` : trouble;
  return { available: true, required, state, version, rawVersion, path, allPaths, shadowed: copies.length > 1, note };
}

function remember<K, T>(memory: Map<K, T>, key: K, make: () => T): T {
  const value = memory.get(key) ?? make();
  memory.set(key, value);
  return value;
}

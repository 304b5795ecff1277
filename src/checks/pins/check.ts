import type { Host } from "../../host/types.js";
import { findKnownTool } from "../../tools/known/index.js";
import type { ToolSpec } from "../../tools/spec.js";
import { type Toolbox, toToolRecord } from "../../tools/toolbox.js";
import { formatCommand, formatList } from "../../wording/phrases.js";
import type { Check, Outcome } from "../check.js";
import type { PackContext, WatchedTool } from "../pack.js";
import { acceptsAll } from "./compare.js";
import type { Found } from "./find.js";
import { describe, faultOutcome, judge } from "./judge.js";
import type { Entry, Pin } from "./pin.js";
import { declaredFor, subjectsFor } from "./subjects.js";

/** What a check of the pack holds besides the members that all of them share. */
export type PinCheck = Omit<Check, "id"> & { watched?: WatchedTool[] };

/** The check of one known tool against all that its files say. */
export function toolPinCheck(context: PackContext, tool: string, entries: readonly Found<Entry>[]): PinCheck {
  const pins = entries.filter((entry) => "choices" in entry);
  const fault = entries.find((entry) => "fault" in entry);
  const files = formatList([...new Set(entries.map(({ file }) => file))], 8);
  const wanted = describe(pins) || undefined;
  const base = { title: `${tool} pin`, why: `pinned in ${files}`, wanted };
  const declared = declaredFor(context, tool);
  const ranged = declared.find((spec) => spec.range);
  if (ranged)
    return skipped(base, `${ranged.name} was given its own range, ${ranged.range?.text}, in place of ${files}`);
  if (context.declared.length > 0 && declared.length === 0)
    return skipped(base, `${tool} is declared for other platforms`);

  const specs = pins.length > 0 ? subjectsFor(context, tool, pins) : [];
  const installed = specs.filter((spec) => context.toolbox.locate(spec).copies.length > 0);
  const accepts = (version: string) => acceptsAll(pins, version);
  return {
    ...base,
    scope: pins.length > 0 ? "runner" : "repository",
    slow: findKnownTool(tool)?.slow !== undefined,
    // The toolbox keeps a tool's own limit.
    timeoutMs: specs.length > 0 && specs.every((spec) => spec.timeoutMs) ? Number.POSITIVE_INFINITY : undefined,
    watched: installed.map((spec) => ({ spec, wanted: { text: describe(pins), accepts } })),
    async probe(host, signal) {
      const asked = specs.map((spec) => ask(host, context.toolbox, tool, spec, pins, signal));
      return combine(await Promise.all([...asked, ...(fault ? [faultOutcome(fault)] : [])]));
    },
  };
}

export function skipped(base: Omit<PinCheck, "probe">, detail: string): PinCheck {
  return { ...base, probe: () => ({ status: "na", detail }) };
}

async function ask(
  host: Host,
  toolbox: Toolbox,
  tool: string,
  spec: ToolSpec,
  pins: readonly Found<Pin>[],
  signal: AbortSignal,
): Promise<Outcome> {
  const location = toolbox.locate(spec);
  const reading = await toolbox.inspect(spec, signal);
  return {
    ...(await judge(host, tool, spec.name, pins, reading)),
    reproduce: [formatCommand([location.program, ...location.args])],
    tools: { [spec.name]: toToolRecord(spec, location, reading) },
  };
}

/** The worst outcome leads, and keeps the words and the tools of the others. */
function combine(outcomes: Outcome[]): Outcome {
  const order = ["warn", "ok", "na"];
  const sorted = outcomes.toSorted((a, b) => order.indexOf(a.status) - order.indexOf(b.status));
  return {
    status: "na",
    ...sorted[0],
    detail: sorted.map(({ detail }) => detail).join("; "),
    tools: Object.fromEntries(sorted.flatMap(({ tools = {} }) => Object.entries(tools))),
  };
}

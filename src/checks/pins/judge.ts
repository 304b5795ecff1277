import type { Host } from "../../host/types.js";
import { createRemedy } from "../../report/remedies.js";
import { suggestRepair } from "../../tools/remedies.js";
import type { ToolReading } from "../../tools/spec.js";
import { formatList, formatLocation } from "../../wording/phrases.js";
import { shortenToLine } from "../../wording/shorten.js";
import type { Outcome } from "../check.js";
import { conflictIn, type Fit, fitOf } from "./compare.js";
import type { Found } from "./find.js";
import type { Entry, Fault, Pin } from "./pin.js";
import { pinRemedy } from "./remedies.js";

type Pins = readonly Found<Pin>[];

/** Holds what the program `name` answered to the pins of its `tool`. */
export async function judge(
  host: Host,
  tool: string,
  name: string,
  pins: Pins,
  reading: ToolReading,
): Promise<Outcome> {
  const { version, path, run } = reading;
  const [first] = pins;
  if (!path || !run || !first) return { status: "na", detail: `${name} is not on PATH; pinned to ${describe(pins)}` };
  if (version === undefined) {
    const said = shortenToLine(run.stderr.trim() || run.output);
    const ending = reading.state === "no-version" && run.exitCode === 0 ? "printed no version" : run.ending;
    // A shim that lacks the pinned version fails by naming it, or the file.
    const blamesPin = /not installed|no version is set|global\.json|corepack|network access|toolchain/i.test(said);
    return {
      status: "warn",
      detail: `${name} is pinned to ${describe(pins)}, but ${path} ${ending}${said && `: ${said}`}`,
      evidence: { path },
      location: await locationOf(first),
      remedy: blamesPin ? pinRemedy(host, tool, first) : suggestRepair(host, name, run, path),
    };
  }
  const fits = pins.map((pin) => ({ pin, fit: fitOf(pin, version, run.output) }));
  const having = (wanted: Fit) => fits.filter(({ fit }) => fit === wanted).map(({ pin }) => pin);
  const [met, missed, opaque] = [having("met"), having("missed"), having("not comparable")];
  const evidence = { version, path, pins: fits.map(({ pin, fit }) => ({ file: pin.file, wanted: pin.text, fit })) };
  const [miss] = missed;
  const found = `${name} ${version}`;
  if (!miss) {
    const parts = [
      met.length > 0 && `meets ${describe(met)}`,
      opaque.length > 0 && `cannot be compared with ${describe(opaque)}`,
    ];
    return {
      status: met.length > 0 ? "ok" : "na",
      detail: `${found} ${parts.filter(Boolean).join(", and ")}`,
      evidence,
    };
  }
  const rival = conflictIn(pins, miss);
  const though = met.length > 0 ? `, though it meets ${describe(met)}` : "";
  const files = rival && (rival.file === miss.file ? `the pins in ${miss.file}` : `${miss.file} and ${rival.file}`);
  return {
    status: "warn",
    detail: `${found} does not meet ${describe(missed)}${though}${files ? `; ${files} disagree` : ""}`,
    evidence,
    location: await locationOf(miss),
    remedy: files
      ? createRemedy("local-write", `Make ${files} agree on a version of ${tool}`)
      : pinRemedy(host, tool, miss),
  };
}

export async function faultOutcome(fault: Found<Fault>): Promise<Outcome> {
  const location = await locationOf(fault);
  return {
    status: "warn",
    detail: `${formatLocation(fault.file, location.line)} cannot be read: ${fault.fault}`,
    location,
    remedy: createRemedy("local-write", `Correct ${fault.file}, or remove it`),
  };
}

/** `22 (.nvmrc), >=20 (package.json)`. */
export function describe(pins: Pins): string {
  return formatList([...new Set(pins.map(({ text, file }) => `${text} (${file})`))], 8);
}

async function locationOf({ file, line }: Found<Entry>): Promise<{ file: string; line?: number }> {
  const number = typeof line === "function" ? await line() : line;
  return number === undefined ? { file } : { file, line: number };
}

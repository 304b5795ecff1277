import { groupBy } from "../../group-by.js";
import type { Host } from "../../host/types.js";
import { createRemedy } from "../../report/remedies.js";
import type { Remedy } from "../../report/schema.js";
import { formatList, formatLocation } from "../../wording/phrases.js";
import type { Outcome } from "../check.js";
import { findStrictestPin } from "./fit.js";
import type { Fault, Line, Located, Pin } from "./pin.js";

/** Why something of the project was not checked. The verdict groups by these words, so there are few of them. */
export type NotCheckedReason =
  | "not installed"
  | "not a known tool"
  | "cannot be compared"
  | "cannot be read"
  | "gave no version"
  | "not declared"
  | "not used by this job"
  | "may not be needed"
  | "may be installed later"
  | "managed by another tool"
  | "over the limit";

/** An `na` that the verdict names, since it hides something of the project. */
export function createUncheckedOutcome(what: string, why: NotCheckedReason, detail: string): Outcome {
  return { status: "na", detail, notChecked: { what, why } };
}

/** The warning for a file that cannot be read. */
export async function createFaultOutcome(fault: Located<Fault>): Promise<Outcome> {
  const location = await findLocation(fault);
  return {
    status: "warn",
    detail: `${formatLocation(fault.file, location.line)} cannot be read: ${fault.fault}`,
    location,
    remedy: createRemedy("local-write", `Correct ${fault.file}, or remove it`),
  };
}

/** One outcome for several. The worst leads, and keeps the words and the tools of the others. */
export function combineOutcomes(outcomes: readonly Outcome[]): Outcome {
  const worstFirst = ["warn", "ok", "na"];
  const sorted = outcomes.toSorted((a, b) => worstFirst.indexOf(a.status) - worstFirst.indexOf(b.status));
  return {
    status: "na",
    ...sorted[0],
    detail: sorted.map(({ detail }) => detail).join("; "),
    tools: Object.fromEntries(sorted.flatMap(({ tools = {} }) => Object.entries(tools))),
  };
}

/** How to get the version of `tool` that the pins ask for. */
export async function suggestPinnedVersion(host: Host, tool: string, pins: readonly Located<Pin>[]): Promise<Remedy> {
  const { suggestInstall } = await import("../../tools/install/suggest.js");
  const pin = findStrictestPin(pins);
  if (!pin) return suggestInstall(host, tool);
  return suggestInstall(host, tool, pin.install ?? pin.text, { path: pin.file, member: pin.member });
}

/** `22 (.nvmrc), >=20 (package.json)`. */
export function describePins(pins: readonly Located<Pin>[]): string {
  const descriptions = [...groupBy(pins, ({ text }) => text)].map(([text, alike]) => {
    const files = new Set(alike.map(({ file }) => file));
    return `${text} (${formatList([...files], 3)})`;
  });
  return formatList(descriptions, 6);
}

/** `node 22`. */
export function describeWantedTool(tool: string, pins: readonly Pin[]): string {
  const pin = findStrictestPin(pins);
  return pin ? `${tool} ${pin.install ?? pin.text}` : tool;
}

export async function findLocation({ file, line }: Located<{ line?: Line }>): Promise<{ file: string; line?: number }> {
  const lineNumber = typeof line === "function" ? await line() : line;
  return lineNumber === undefined ? { file } : { file, line: lineNumber };
}

import { shortenToLine } from "../../wording/shorten.js";
import type { PackContext } from "../pack.js";
import { type PinCheck, skipped, toolPinCheck } from "./check.js";
import { pinnedTool } from "./families.js";
import { PIN_FILES } from "./files/index.js";
import type { Findings } from "./find.js";
import { describe, faultOutcome } from "./judge.js";

/** Each check with the name that gives its id. Known tools come first, so that nothing else can take their ids. */
export function namedChecks(context: PackContext, { tools, unknown, unreadable }: Findings): [string, PinCheck][] {
  const { declared } = context;
  const isWanted = (name: string) =>
    declared.length === 0 || declared.some((spec) => (pinnedTool(spec.name) ?? spec.name) === name);
  const mightPin = (candidates: readonly string[] | undefined) =>
    declared.length === 0 ||
    declared.some(({ name, range }) => {
      const tool = pinnedTool(name);
      return tool !== undefined && !range && (candidates?.includes(tool) ?? true);
    });

  const named: [string, PinCheck][] = [];
  for (const [tool, entries] of tools) if (isWanted(tool)) named.push([tool, toolPinCheck(context, tool, entries)]);
  for (const fault of unreadable.filter(({ tools }) => mightPin(tools))) {
    const { path = fault.file } = PIN_FILES.findLast(({ path }) => `/${fault.file}`.endsWith(`/${path}`)) ?? {};
    const why = `${fault.file} may pin a tool`;
    named.push([path, { title: fault.file, scope: "repository", why, probe: () => faultOutcome(fault) }]);
  }
  for (const [written, pin] of unknown) {
    const name = shortenToLine(written, 60);
    const base = { title: `${name} pin`, why: `pinned in ${pin.file}`, wanted: describe([pin]) };
    if (isWanted(written))
      named.push([name, skipped(base, `${name} is not a known tool, so a pin file cannot have it run`)]);
  }
  return named;
}

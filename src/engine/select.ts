import type { Check } from "../checks/check.js";
import type { Settings } from "../config/settings.js";
import { DoctorError } from "../errors.js";
import type { PackName } from "../options/packs.js";
import type { Selector } from "../options/parse.js";
import { findReservedPrefix, isDriftId, matchesAny, matchesId } from "../report/ids.js";
import { shortenToLine } from "../wording/shorten.js";
import { suggestNearest } from "../wording/suggest.js";
import type { Plan } from "./plan.js";

type Selection = Pick<Settings, "only" | "skip" | "promote">;

/** What the ids of each pack start with. Those of two have nothing in common. */
const PACK_PREFIXES: Record<PackName, string> = { host: "host-", pins: "pin-", monitor: "", forge: "" };

export const getPatterns = (selectors: readonly Selector[]) => selectors.map(({ pattern }) => pattern);

/** What `only` names, what that needs and the `insisted` ids, less what `skip` names. */
export function selectChecks<T extends { id: string; needs?: readonly string[] }>(
  checks: readonly T[],
  { only, skip }: Selection,
  insisted: readonly string[] = [],
): T[] {
  const [named, skipped] = [getPatterns(only), getPatterns(skip)];
  const kept = checks.filter(({ id }) => !matchesAny(skipped, id));
  if (named.length === 0) return kept;
  const needsOf = new Map(kept.map(({ id, needs }) => [id, needs]));
  const chosen = new Set([...insisted, ...kept.map(({ id }) => id).filter((id) => matchesAny(named, id))]);
  // A Set's loop also visits what is added during it.
  for (const id of chosen) for (const need of needsOf.get(id) ?? []) chosen.add(need);
  return kept.filter(({ id }) => chosen.has(id));
}

/** The checks that will run. Asking for a tool's drift asks for the tool. */
export function selectPlannedChecks(plan: Plan, settings: Selection): Check[] {
  const only = getPatterns(settings.only);
  const compared = plan.checks.filter(
    ({ id }) => id.startsWith("tool-") && matchesAny(only, id.replace("tool", "drift")),
  );
  return selectChecks(plan.checks, settings, [...plan.insisted, ...compared.map(({ id }) => id)]);
}

/** A mistyped id would otherwise run nothing, or promote nothing, and pass. */
export function rejectUnknownIds(
  { only, skip, promote, compares, packsOff }: Selection & Pick<Settings, "compares" | "packsOff">,
  present: readonly { id: string }[],
  otherIds: () => string[],
): void {
  // A whole family, as in `promote: drift-*`, may well be empty in one job of several that share a config.
  const isFamily = ({ pattern }: Selector) => pattern === `${findReservedPrefix(pattern)}*`;
  // That config may also speak of a pack that this job has turned off, or of a baseline that it lacks.
  const inFile = ({ code }: Selector) => code === "E_CONFIG";
  const isOff = (selector: Selector) =>
    inFile(selector) && packsOff.some((pack) => selector.pattern.startsWith(PACK_PREFIXES[pack]));
  const selectors = [...only, ...[...skip, ...promote].filter((selector) => !isFamily(selector) && !isOff(selector))];
  if (selectors.length === 0) return;

  const possible = otherIds();
  const here = [...present.map(({ id }) => id), ...possible.filter((id) => compares || !isDriftId(id))];
  const isKnown = (selector: Selector) => {
    const matches = (id: string) => matchesId(selector.pattern, id);
    return selector.pattern === "*" || here.some(matches) || (inFile(selector) && possible.some(matches));
  };
  const typos = selectors.filter((selector) => !isKnown(selector)).slice(0, 20);
  const lines = typos.map(({ pattern, where }) => {
    const hint = isDriftId(pattern) && !compares ? " Drift needs a baseline." : suggestNearest(pattern, here);
    const rule = pattern.startsWith("pin-")
      ? " Where any tool is declared, only declared tools' pins are checked."
      : "";
    return `${where}: no check of this configuration matches "${shortenToLine(pattern, 80)}".${hint}${rule}`;
  });
  if (typos[0]) throw new DoctorError(typos[0].code, lines.join("\n"));
}

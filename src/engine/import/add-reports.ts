import type { Settings } from "../../config/settings.js";
import { DoctorError } from "../../errors.js";
import type { ReportDraft } from "../../report/assemble.js";
import { createIdAllocator, listToolIds, toId } from "../../report/ids.js";
import type { ImportedReport } from "../../report/imported.js";
import type { Redact } from "../../report/redact.js";
import { NO_PLAN, type Plan } from "../plan.js";
import { rejectUnknownIds, selectChecks } from "../select.js";
import { applyRequirements } from "./requirements.js";

export interface Folding {
  mode: "check" | "report";
  settings: Settings;
  plan?: Plan;
  redact: Redact;
  /** Given by the user. */
  label?: string;
}

/** Adds the reports taken in to what this run saw by itself. A doctor.json that stands alone is read back whole. */
export function addImportedReports(
  own: ReportDraft,
  intakes: readonly ImportedReport[],
  { mode, settings, plan = NO_PLAN, redact, label }: Folding,
): ReportDraft {
  if (mode === "report" && settings.strict && intakes.some(({ whole }) => whole?.legs)) {
    const advice = "Give the legs' own reports, or promote tool-* when merging them";
    throw new DoctorError("E_USAGE", `strict has nothing to apply to in a merged report. ${advice}.`);
  }
  const whole = mode === "report" && intakes.length === 1 ? intakes[0]?.whole : undefined;
  const alone = mode === "report" && !intakes.some(({ failed }) => failed);
  const held = applyRequirements(intakes, settings, alone);
  const ids = idsFor(
    held.checks.map(({ check }) => redact(check.id)),
    plan.checks.map(({ id }) => id),
  );
  const fromDoctorJson = new Set(whole ? [] : intakes.flatMap((intake) => intake.whole?.checks ?? []));
  // A failure stands for every check that its report would have held, so no selection leaves it out.
  const failures = new Set(
    intakes.flatMap(({ failed, checks }) => (failed ? checks.filter(({ id }) => id.startsWith("report-")) : [])),
  );
  const named = held.checks.map(({ original, check, required }, i) => {
    const source = check.source ?? (fromDoctorJson.has(original) ? { format: "ci-doctor", id: check.id } : undefined);
    return { check: { ...check, id: ids[i] ?? check.id, source }, required, isFailure: failures.has(original) };
  });
  const kept = named.filter(({ isFailure }) => isFailure).map(({ check }) => check);
  const checks = named.filter(({ isFailure }) => !isFailure).map(({ check }) => check);
  const insisted = named.filter(({ required }) => required).map(({ check }) => check.id);
  const compares = settings.compares || intakes.some((intake) => intake.whole?.drift);
  const otherIds = () => [...plan.otherIds(), ...listToolIds(held.tools)];
  if (failures.size === 0) rejectUnknownIds({ ...settings, compares }, [...plan.checks, ...checks], otherIds);

  const sections = [...intakes, own].flatMap((each) => Object.entries(each.sections ?? {}));
  // A CLI that a leg ran knows nothing of the matrix, and its report could not be told from the other legs'.
  const job = whole && Object.keys(own.ci?.matrix ?? {}).length === 0 ? whole : own;
  return {
    ...(whole ?? own),
    label: label ?? job.label,
    ci: job.ci,
    checks: [...own.checks, ...kept, ...selectChecks(checks, settings, insisted)],
    // Our own tools come first, and also win.
    tools: { ...own.tools, ...held.tools, ...own.tools },
    sections: sections.length > 0 ? Object.fromEntries(sections) : whole?.sections,
  };
}

/** A name that is an id already keeps it, even against an earlier one that would be turned into the same. */
function idsFor(names: readonly string[], taken: readonly string[]): string[] {
  const used = new Set(taken);
  const keepers = names.map((name) => toId(name) === name && !used.has(name) && used.add(name));
  const unique = createIdAllocator(used);
  return names.map((name, i) => (keepers[i] ? name : unique(toId(name))));
}

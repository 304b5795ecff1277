import type { Severity } from "../report/status.js";
import { escapeForLog } from "../wording/log.js";
import { toOneLine } from "../wording/shorten.js";
import { alignColumns } from "./columns.js";

export interface PlannedCheck {
  id: string;
  title: string;
  severity: Severity;
  promoted: boolean;
  why: string;
  wanted?: string;
  needs?: readonly string[];
  platforms?: readonly string[];
}

/** The table of `ci-doctor list`. */
export function renderPlan(checks: readonly PlannedCheck[]): string {
  if (checks.length === 0) return "No check would run.\n";
  const rows = checks.map(({ id, severity, promoted, why, wanted = "", needs = [], platforms }) => {
    const conditions = [
      needs.length > 0 && `after ${needs.join(", ")}`,
      platforms && `only on ${platforms.join(", ")}`,
    ];
    return [
      id,
      promoted ? "promoted" : severity,
      toOneLine(wanted),
      toOneLine([why, ...conditions].filter(Boolean).join("; ")),
    ];
  });
  return escapeForLog(`${alignColumns([["CHECK", "SEVERITY", "WANTED", "WHY"], ...rows]).join("\n")}\n`);
}

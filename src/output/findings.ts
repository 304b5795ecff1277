import type { CheckRecord } from "../report/schema.js";
import { formatNumber } from "../wording/phrases.js";

const SHOWN = { first: 3, last: 6 };

/** What to show of a check's `findings`. A list matters most at its start, and a command's output at its end. */
export function findingLines({ detail, findings = [] }: CheckRecord): string[] {
  if (findings.length === 1 && detail.includes(findings[0] ?? "")) return [];
  const hidden = findings.length - SHOWN.first - SHOWN.last;
  if (hidden < 2) return findings;
  return [
    ...findings.slice(0, SHOWN.first),
    `(${formatNumber(hidden)} more in doctor.json)`,
    ...findings.slice(-SHOWN.last),
  ];
}

import { describeChange } from "../report/diff.js";
import type { CheckRecord, Report } from "../report/schema.js";
import { isFinding, type Status } from "../report/status.js";
import { escapeForLog } from "../wording/log.js";
import { formatLocation, formatNumber } from "../wording/phrases.js";
import { shortenToLine, toOneLine } from "../wording/shorten.js";
import { alignColumns } from "./columns.js";
import { findingLines } from "./findings.js";
import { facts, verdictLine } from "./headline.js";
import { type LegNamer, legNamer, type SharedFinding, sharedFindings, spreads, versionRows } from "./legs.js";

export interface TextOptions {
  /** Also list `ok` and `na`. */
  verbose?: boolean;
  colour?: boolean;
  /** How many checks to list at most. */
  most?: number;
}

const COLOURS: Record<Status, number> = { ok: 32, warn: 33, error: 31, unknown: 35, na: 2 };
const INDENT = " ".repeat("unknown  ".length);

/** For a terminal or a log. The verdict comes last, where the eye is when the output stops. */
export function renderText(report: Report, options: TextOptions = {}): string {
  const passing = options.verbose ? report.checks.filter((check) => !isFinding(check)) : [];
  const { tone, text } = verdictLine(report);
  const blocks = [
    checkLines([...sharedFindings(report), ...passing.map(alone)], options, legNamer(report.legs ?? [])),
    differences(report).map(escapeForLog),
    changes(report).map(escapeForLog),
    [paint(options, tone, escapeForLog(text)), escapeForLog(facts(report).join(" · "))],
  ];
  return `${blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join("\n"))
    .join("\n\n")}\n`;
}

/** Only the lines of these checks. */
export function renderChecks(checks: readonly CheckRecord[], options: TextOptions): string {
  return checkLines(checks.map(alone), options, legNamer([])).join("\n");
}

function checkLines(listed: readonly SharedFinding[], options: TextOptions, nameLegs: LegNamer): string[] {
  const shown = listed.slice(0, options.most);
  const heads = alignColumns(shown.map(({ check }) => [check.id, shortenToLine(check.detail, 2000)]));
  const lines = shown.map(({ check, labels }, i) => {
    const under = [...(labels.length > 0 ? [`in ${nameLegs(labels)}`] : []), ...linesUnder(check)];
    return (
      paint(options, check.status, check.status.padEnd(INDENT.length)) +
      escapeForLog([heads[i], ...under].join(`\n${INDENT}`))
    );
  });
  const more = listed.length - shown.length;
  return more > 0 ? [...lines, `and ${formatNumber(more)} more, which doctor.json holds`] : lines;
}

const paint = ({ colour }: TextOptions, status: Status, text: string) =>
  colour ? `\x1b[${COLOURS[status]}m${text}\x1b[0m` : text;

const alone = (check: CheckRecord): SharedFinding => ({ check, labels: [] });

function linesUnder(check: CheckRecord): string[] {
  if (!isFinding(check)) return [];
  const { location, remedy } = check;
  return [
    ...(location ? [`at ${formatLocation(shortenToLine(location.file), location.line)}`] : []),
    ...findingLines(check).map((line) => `- ${shortenToLine(line)}`),
    ...(remedy ? [`remedy [${remedy.safety}]: ${shortenToLine(remedy.description, 1000)}`] : []),
    ...(remedy?.command ? [`  $ ${toOneLine(remedy.command)}`] : []),
  ];
}

function differences({ legs }: Report): string[] {
  if (!legs) return [];
  const nameLegs = legNamer(legs);
  const rows = versionRows(spreads(legs).differing).map(({ name, version, labels }) => [
    shortenToLine(name, 60),
    version,
    nameLegs(labels),
  ]);
  return rows.length > 0 ? ["What differs between legs:", ...alignColumns(rows).map((line) => `  ${line}`)] : [];
}

function changes({ drift }: Report): string[] {
  if (!drift || drift.changes.length === 0) return [];
  const origin = drift.baseline?.url ?? drift.baseline?.generatedAt;
  return [
    `Changed since the baseline${origin ? ` (${shortenToLine(origin)})` : ""}:`,
    ...drift.changes.map((change) => `  ${shortenToLine(describeChange(change))}`),
  ];
}

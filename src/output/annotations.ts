import { groupBy } from "../group-by.js";
import type { CheckRecord, Report } from "../report/schema.js";
import { escapeForLog } from "../wording/log.js";
import { formatList, formatNumber } from "../wording/phrases.js";
import { shortenToLine } from "../wording/shorten.js";
import { legNamer, sharedFindings } from "./legs.js";

export type Level = "error" | "warning" | "notice";

export interface Annotation {
  level: Level;
  message: string;
  title?: string;
  file?: string;
  startLine?: number;
}

/** GitHub shows this many of each level for a step. */
const MOST = 10;

/** One for each finding, as far as there is room beside the `others` that the step also makes. */
export function buildAnnotations(report: Report, others: readonly Annotation[] = []): Annotation[] {
  const findings = sharedFindings(report);
  const nameLegs = legNamer(report.legs ?? []);
  return [...groupBy(findings, ({ check }) => levelOf(check))].flatMap(([level, all]) => {
    const room = Math.max(1, MOST - others.filter((other) => other.level === level).length);
    const shown = all.slice(0, all.length > room ? room - 1 : room);
    const annotations = shown.map(({ check, labels }) =>
      annotate(check, labels.length > 0 ? nameLegs(labels) : undefined),
    );
    const rest = all.slice(shown.length).map(({ check }) => check.id);
    if (rest.length === 0) return annotations;
    const message = `${formatNumber(rest.length)} more findings are in the job summary and doctor.json: ${shortenToLine(formatList(rest, 10), 1000)}`;
    return [...annotations, { level, title: "ci-doctor", message }];
  });
}

function levelOf({ status }: CheckRecord): Level {
  return status === "error" ? "error" : status === "warn" ? "warning" : "notice";
}

function annotate(check: CheckRecord, legs: string | undefined): Annotation {
  const { id, detail, remedy, location } = check;
  // Together these stay under the 4,096 characters at which GitHub cuts a message.
  const lines = [
    shortenToLine(detail, 1500),
    legs && `In ${legs}`,
    remedy && `Fix: ${shortenToLine(remedy.description, 800)}`,
    remedy?.command && shortenToLine(remedy.command, 800),
  ];
  // Only a path inside the repository can be marked.
  const place =
    location && !/^([/\\]|[a-z]:|\.\.[/\\])/i.test(location.file)
      ? { file: shortenToLine(location.file, 1000), startLine: location.line }
      : {};
  return {
    level: levelOf(check),
    message: escapeForLog(lines.filter(Boolean).join("\n")),
    title: `ci-doctor: ${shortenToLine(id, 200)}`,
    ...place,
  };
}

import { getErrorMessage } from "../errors.js";
import { folded, type Step, writeLog } from "../github/step.js";
import type { Artifact } from "../github/upload.js";
import { buildAnnotations } from "../output/annotations.js";
import { renderChecks, renderText } from "../output/text.js";
import type { Report } from "../report/schema.js";
import { isFinding } from "../report/status.js";
import { EXIT_CANCELLED, EXIT_REFUSED, withExitCode } from "../report/verdict.js";
import { annotate, setOutputs, writeSummary } from "./sinks.js";

/** More lines than this would bury the verdict in the log. */
const MOST_LOGGED = 200;

export interface Publishing {
  artifact: boolean;
  retentionDays?: number;
  summary: boolean;
  annotations: boolean;
  comment: "never" | "always" | "findings";
  /** Writes the report's files. It gives what it could write, and notes what it could not. */
  save(report: Report): Promise<{ reportPath?: string; forUpload: string[] }>;
}

/** Sends a report everywhere that it goes, and returns the exit code. No sink's failure keeps another from its turn. */
export async function publishReport(decided: Report, step: Step, how: Publishing): Promise<number> {
  let report = decided;
  const attempt = async (what: string, sink: () => unknown) => {
    try {
      await sink();
    } catch (error) {
      step.note("warning", `${what} was not written: ${getErrorMessage(error)}.`);
    }
  };
  const { reportPath, forUpload } = await how.save(report);
  const endWith = (exitCode: typeof EXIT_REFUSED | typeof EXIT_CANCELLED) => {
    report = withExitCode(report, exitCode);
    return how.save(report);
  };
  // An error among the notes is an input that could not be honoured.
  const refused = step.notes.some(({ level }) => level === "error");
  if (refused) await endWith(EXIT_REFUSED);
  await logReport(report);

  let artifact: Artifact | undefined;
  const markdownOptions = () => ({ artifact, notes: step.notes.map(({ message }) => message) });
  if (how.artifact && forUpload.length > 0 && !step.signal.aborted) {
    artifact = await (await import("../github/upload.js")).uploadReport(step, report, forUpload, how.retentionDays);
  }
  const when = how.comment;
  if (when !== "never" && !step.signal.aborted) {
    await attempt("The pull request comment", async () =>
      (await import("../github/comment.js")).updateComment(step, when, report, markdownOptions()),
    );
  }
  if (step.signal.aborted) await endWith(EXIT_CANCELLED);
  if (how.summary) await attempt("The job summary", () => writeSummary(report, markdownOptions()));
  await attempt("The step's output", () =>
    setOutputs(refused ? { passed: false } : outputsOf(report, reportPath, artifact)),
  );
  annotate([...step.notes, ...(how.annotations ? buildAnnotations(report, step.notes) : [])]);
  return report.verdict.exitCode;
}

/** Exit 2: one message, and one output. */
export function publishFailure(message: string): void {
  annotate([{ level: "error", message }]);
  setOutputs({ passed: false });
}

async function logReport(report: Report): Promise<void> {
  const passing = report.checks.filter((check) => !isFinding(check));
  if (passing.length > 0)
    await folded("Checks without a finding", () => writeLog(renderChecks(passing, { most: MOST_LOGGED })));
  writeLog(renderText(report, { most: MOST_LOGGED }));
}

function outputsOf(
  { status, verdict, counts, tools, drift, legs = [] }: Report,
  reportPath?: string,
  artifact?: Artifact,
) {
  return {
    status,
    passed: verdict.passed,
    errors: counts.error,
    warnings: counts.warn,
    "report-path": reportPath,
    tools: JSON.stringify(Object.fromEntries(Object.entries(tools).map(([name, { version }]) => [name, version]))),
    changed: [drift, ...legs.map(({ report }) => report.drift)].some(
      (each) => each !== undefined && each.changes.length > 0,
    ),
    "artifact-name": artifact?.name,
    "artifact-id": artifact?.id,
    "artifact-url": artifact?.url,
  };
}

import { DoctorError, getErrorMessage } from "../errors.js";
import type { Options } from "../options/parse.js";
import type { Baseline } from "../report/diff.js";
import { findLegReport } from "../report/legs.js";
import type { Report } from "../report/schema.js";
import { formatList } from "../wording/phrases.js";
import { shortenToLine } from "../wording/shorten.js";
import { readDoctorFile } from "./import/files.js";
import { readDoctorJson } from "./import/read.js";
import type { Session } from "./session.js";

/** Fetches the same leg's report from the last green run. It never rejects: it warns, and gives nothing. */
export type FetchLastGreen = (
  label: string,
  legIn: (text: string) => Report | undefined,
) => Promise<Baseline | undefined>;

/** Reads the `baseline` option. Returns a function, since a report that is taken in brings its own label. */
export async function findBaseline(
  { baseline = "", nameOf }: Options,
  session: Session,
  signal: AbortSignal,
  ownLabel: string,
  lastGreen?: FetchLastGreen,
): Promise<(label: string) => Baseline | undefined> {
  if (baseline.toLowerCase() === "last-green") {
    if (!lastGreen)
      throw new DoctorError(
        "E_USAGE",
        `${nameOf("baseline")}: only the action can fetch last-green. Give a doctor.json.`,
      );
    const label = session.redact(ownLabel);
    const found = await lastGreen(label, (text) => {
      const report = findLegReport(readDoctorJson(text, "of the last green run"), label);
      return report?.label === label ? report : undefined;
    });
    return () => found;
  }
  const report = await readDoctorFile(baseline, session, signal).catch((error) => {
    throw new DoctorError("E_REPORT", `${nameOf("baseline")}: ${getErrorMessage(error)}`);
  });
  return (label) => {
    const leg = findLegReport(report, label);
    if (leg) return { report: leg };
    const labels = shortenToLine(formatList(report.legs?.map((each) => each.label) ?? [], 5));
    throw new DoctorError(
      "E_REPORT",
      `${nameOf("baseline")}: ${shortenToLine(baseline)} is merged and has no leg "${label}", only ${labels}.`,
    );
  };
}

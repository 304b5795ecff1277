import { doctor as runDoctor } from "../commands/check.js";
import { resolveSettings } from "../config/settings.js";
import { buildReport } from "../engine/build-report.js";
import { describeRun } from "../engine/describe-run.js";
import { addImportedReports } from "../engine/import/add-reports.js";
import { readReport } from "../engine/import/read.js";
import { createSessionRedactor, openSession } from "../engine/session.js";
import { DoctorError } from "../errors.js";
import { decodeText } from "../host/decode.js";
import { openHost } from "../host/place.js";
import { FORMATS, type FormatName, parseOptions, reader } from "../options/parse.js";
import { formatReport } from "../output/index.js";
import { redactAll } from "../report/redact.js";
import type { Report } from "../report/schema.js";
import { type DoctorOptions, rejectUnknownKeys, sourceOf } from "./options.js";
import { validateCallerCheck } from "./own-checks.js";

/** Checks this machine. It prints nothing and writes nothing. Rejects with a `DoctorError` where the CLI would exit 2. */
export async function doctor(options: DoctorOptions = {}): Promise<Report> {
  rejectUnknownKeys(options);
  const session = sessionFor(options);
  try {
    return await runDoctor("check", parseOptions(sourceOf(options)), session, {
      checks: options.checks?.map(validateCallerCheck),
    });
  } catch (error) {
    throw error instanceof DoctorError ? new DoctorError(error.code, session.redact(error.message)) : error;
  }
}

/** Reads a report in any format that ci-doctor knows. Throws a `DoctorError` for anything else. */
export function parseReport(content: string | Uint8Array): Report {
  const session = sessionFor({});
  const text = decodeText(typeof content === "string" ? new TextEncoder().encode(content) : content);
  const intake = readReport(text, "given", session.host.now());
  // A doctor.json keeps the verdict that it was given.
  if (intake.whole) return redactAll(intake.whole, session.redact);
  const settings = resolveSettings(parseOptions(sourceOf({})));
  const own = { checks: [], tools: {}, ...describeRun(session.host) };
  return buildReport(
    addImportedReports(own, [intake], { mode: "report", settings, redact: session.redact }),
    settings,
    session,
  );
}

/** A report in one of the formats of `--format`. */
export async function render(report: Report, format: FormatName = "text"): Promise<string> {
  return formatReport(report, reader({ get: () => format, nameOf: String }).choice("format", FORMATS) ?? "text");
}

function sessionFor({ cwd, env, signal = new AbortController().signal }: DoctorOptions) {
  const place = openHost(cwd, "cwd", env);
  return openSession({ ...place, signal, redact: createSessionRedactor(place.host), notice() {} });
}

import { Buffer } from "node:buffer";
import { DoctorError } from "../../errors.js";
import { unwrapMcp } from "../../integrations/colibri/mcp-result.js";
import { READERS } from "../../integrations/index.js";
import { isObject, type JsonObject } from "../../parsing/json.js";
import type { ImportedReport, ReportReader } from "../../report/imported.js";
import { toRecord } from "../../report/record.js";
import type { Report } from "../../report/schema.js";
import { formatList } from "../../wording/phrases.js";
import { shortenToLine } from "../../wording/shorten.js";
import { MIB } from "../../wording/units.js";
import { doctorJsonReader, parseDoctorJson } from "./doctor-json.js";
import { findJson } from "./documents.js";
import { MOST_CHECKS, pastLimit } from "./scan.js";

export const REPORT_LIMIT_BYTES = 64 * MIB;

interface Recognised {
  reader: ReportReader;
  document: JsonObject;
}

/** Takes in every report that `text` holds, in any format. Throws a DoctorError that names `name` and the cause. */
export function readReport(text: string, name: string, nowMs: number): ImportedReport {
  return naming(name, () => {
    const intakes = findReports(text).map((report) => read(report, nowMs));
    const intake = intakes.length === 1 && intakes[0] ? intakes[0] : combine(intakes);
    if (intake.checks.length > MOST_CHECKS) throw pastLimit(MOST_CHECKS, "checks");
    return intake;
  });
}

/** Like `readReport`, where nothing but one doctor.json will do. */
export function readDoctorJson(text: string, name: string): Report {
  return naming(name, () => {
    const [{ reader, document }, ...others] = findReports(text);
    if (others.length > 0) throw refusal(`it holds ${others.length + 1} reports, where one doctor.json is needed`);
    if (reader === doctorJsonReader) return parseDoctorJson(document);
    if (document.ok === false) throw refusal("it holds the failure of a command, not a doctor.json");
    throw refusal(`it is a ${reader.name} report, not a doctor.json. Convert it with "ci-doctor report FILE --json"`);
  });
}

function findReports(text: string): [Recognised, ...Recognised[]] {
  if (Buffer.byteLength(text) > REPORT_LIMIT_BYTES) throw pastLimit(REPORT_LIMIT_BYTES / MIB, "MiB");
  const reports: Recognised[] = [];
  let stranger: unknown;
  for (const { value, inner } of findJson(text)) {
    const objects = [value].flat().filter(isObject);
    const recognised = objects.flatMap(recognise);
    // A loose check is what is left of a report that lost its start, and a whole report after it must not hide that.
    if (inner && (recognised.length > 0 || objects.some((object) => "status" in object || "available" in object))) {
      throw refusal("it is cut short or broken: it holds only a piece of a larger JSON document");
    }
    for (const report of recognised) {
      if (Array.isArray(value)) throw refusal("it is a list of reports. Give each its own file, or its own line");
      if (reports.push(report) > MOST_CHECKS) throw pastLimit(MOST_CHECKS, "checks");
    }
    stranger = value;
  }
  const [first, ...rest] = reports;
  if (first) return [first, ...rest];
  if (stranger !== undefined) throw refusal(`it is JSON of another shape (${shapeOf(stranger)}), not a known report`);
  throw refusal(/\S/.test(text) ? "it holds no JSON report. Was the command run with --json?" : "it is empty");
}

function recognise(found: JsonObject): Recognised[] {
  return unwrapMcp(found).flatMap((document) => {
    const reader = READERS.find((each) => each.recognises(document));
    return reader ? [{ reader, document }] : [];
  });
}

function read({ reader, document }: Recognised, nowMs: number): ImportedReport {
  const intake = reader.read(document, nowMs);
  if (intake.checks.length > 0 || intake.whole) return intake;
  const source = { format: reader.name, id: "report-empty" };
  const detail = "the report holds no checks, so it proves nothing";
  return {
    ...intake,
    checks: [toRecord({ id: source.id, status: "unknown", detail, decidedBy: reader.name, source })],
  };
}

function combine(intakes: readonly ImportedReport[]): ImportedReport {
  return {
    checks: intakes.flatMap(({ checks }) => checks),
    tools: intakes.flatMap(({ tools }) => tools ?? []),
    sections: Object.fromEntries(intakes.flatMap(({ sections }) => Object.entries(sections ?? {}))),
    failed: intakes.some(({ failed }) => failed),
  };
}

function shapeOf(value: unknown): string {
  if (!isObject(value)) return "a list";
  const members = Object.keys(value);
  return members.length === 0 ? "an empty object" : `an object with ${shortenToLine(formatList(members, 6), 200)}`;
}

function naming<T>(name: string, attempt: () => T): T {
  try {
    return attempt();
  } catch (error) {
    throw error instanceof DoctorError ? refusal(`Cannot read the report ${name}: ${error.message}`) : error;
  }
}

const refusal = (message: string) => new DoctorError("E_REPORT", message);

import type { JsonObject } from "../parsing/json.js";
import type { CheckRecord, Report, ToolRecord } from "./schema.js";

/** Turns one kind of JSON document into checks. */
export interface ReportReader {
  /** Goes into each check's `source.format`. */
  name: string;
  /** Looks only at the members that tell this kind from the others. */
  recognises(document: JsonObject): boolean;
  /** Throws a DoctorError (`E_REPORT`) that names the member, if the document breaks its contract. */
  read(document: JsonObject, nowMs: number): ImportedReport;
  /** The other names that this doctor has for a tool, for a doctor.json that holds its section. */
  getToolAliases?(name: string): readonly string[] | undefined;
}

/** What one report contributes to ours. */
export interface ImportedReport {
  /** An `id` is still any text here. It becomes valid and unique after redaction, so that it cannot spell a secret. */
  checks: CheckRecord[];
  tools?: ListedTool[];
  sections?: Report["sections"];
  /** The tool failed before it could check anything, so the ids that it usually gives are missing. */
  failed?: boolean;
  /** The document itself, if it is a doctor.json. */
  doctorJson?: Report;
}

/** A tool that a report says something about, so that `require` and `strict` can apply to it. */
export interface ListedTool {
  name: string;
  aliases?: readonly string[];
  record: ToolRecord;
  /** The member of `checks` that says whether it is there. */
  check?: CheckRecord;
}

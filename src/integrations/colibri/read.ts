import { getErrorMessage } from "../../errors.js";
import { describeError } from "../../parsing/error-member.js";
import { isObject, type JsonObject } from "../../parsing/json.js";
import { unwrapMcp } from "../../parsing/mcp-result.js";
import type { ReportReader } from "../../report/imported.js";
import { toRecord } from "../../report/record.js";
import { getWorstStatus, listFindings, type Status } from "../../report/status.js";
import { formatCount, formatList } from "../../wording/phrases.js";
import { shortenToLine } from "../../wording/shorten.js";
import { failureReader } from "../failure-envelope.js";

export interface Judgement {
  status: Status;
  detail: string;
  evidence: JsonObject | null;
  findings?: string[];
}

interface Finding {
  status: Status;
  text: string;
}

const MODES = ["FULL", "READONLY", "TEST", "MINIMAL"];
const TEXT = { expected: "text", accepts: (value: unknown) => typeof value === "string" };
const COUNT = { expected: "a count", accepts: (value: unknown) => Number.isInteger(value) && Number(value) >= 0 };
const FIELDS = {
  status: { expected: '"ok"', accepts: (value: unknown) => value === "ok" },
  version: TEXT,
  uptime_ms: COUNT,
  db_tables: COUNT,
  phase: TEXT,
  mode: TEXT,
};

/** Colibri's `server_health`, bare or in its envelope. */
export const colibriReader: ReportReader = {
  name: "colibri",
  recognises: (document) => isPayload(payloadOf(document)),
  read(document) {
    const source = { format: "colibri", id: "server_health" };
    return {
      checks: [toRecord({ id: source.id, ...judgePayload(payloadOf(document)), decidedBy: "colibri", source })],
    };
  },
};

/** Judges a bare payload, an envelope or an MCP result. Undefined if it is none of them. */
export function judgeServerHealth(value: unknown): Judgement | undefined {
  try {
    const judgements = (isObject(value) ? unwrapMcp(value) : []).flatMap(judge);
    return listFindings(judgements)[0] ?? judgements[0];
  } catch (error) {
    return { status: "error", detail: `the answer cannot be read: ${getErrorMessage(error)}`, evidence: null };
  }
}

function judge(document: JsonObject): Judgement[] {
  if (!failureReader.recognises(document))
    return colibriReader.recognises(document) ? [judgePayload(payloadOf(document))] : [];
  const { detail, evidence } = describeError(document.error);
  return [{ status: "error", detail: `the call failed: ${detail}`, evidence }];
}

function payloadOf(document: JsonObject): JsonObject {
  return document.ok === true && isObject(document.data) ? document.data : document;
}

/** A payload that lacks a field is still one, but the `{status, version, uptime_ms}` of any other server is not. */
function isPayload(payload: JsonObject): boolean {
  const present = Object.keys(FIELDS).filter((name) => name in payload);
  return present.length >= ("db_tables" in payload ? 2 : 4);
}

function judgePayload(payload: JsonObject): Judgement {
  const evidence = Object.fromEntries(Object.entries(payload).filter(([name]) => Object.hasOwn(FIELDS, name)));
  const findings = [...breaches(payload), ...doubts(payload)];
  if (findings.length > 0) {
    const texts = findings.map(({ text }) => text);
    return {
      status: getWorstStatus(findings),
      detail: texts.join("; "),
      evidence,
      ...(texts.length > 1 && { findings: texts }),
    };
  }
  const tables = formatCount(Number(payload.db_tables), "table");
  const detail = `version ${shortenToLine(String(payload.version), 60)} is ready in mode ${payload.mode}, with ${tables}`;
  return { status: "ok", detail, evidence };
}

function breaches(payload: JsonObject): Finding[] {
  return Object.entries(FIELDS)
    .filter(([name, { accepts }]) => !accepts(payload[name]))
    .map(([name, { expected }]) => ({
      status: "error",
      text: payload[name] === undefined ? `${name} is missing` : `${name} is ${shown(payload[name])}, not ${expected}`,
    }));
}

function doubts(payload: JsonObject): Finding[] {
  const { db_tables, phase, mode } = payload;
  const extras = Object.keys(payload).filter((name) => !Object.hasOwn(FIELDS, name));
  const stage = phase === "phase1" ? "the server is still starting" : "it should be phase1 or phase2";
  return [
    typeof phase === "string" && phase !== "phase2" && `phase is ${shown(phase)}: ${stage}`,
    db_tables === 0 && "db_tables is 0: the database is not open, or cannot be queried",
    typeof mode === "string" && !MODES.includes(mode) && `mode is ${shown(mode)}, not one of ${MODES.join(", ")}`,
    extras.length > 0 && `beyond the six fields of the contract: ${shortenToLine(formatList(extras, 10))}`,
  ].flatMap((text) => (text ? [{ status: "warn", text }] : []));
}

const shown = (value: unknown) => shortenToLine(JSON.stringify(value), 60);

import type * as z from "zod";
import { DoctorError } from "../errors.js";
import { shortenToLine } from "../wording/shorten.js";
import { isObject } from "./json.js";

/** Stops at the first breach: listing a million of them would exhaust the heap. */
const FIRST_BREACH: z.core.ParseContextInternal<z.core.$ZodIssue> = { abortEarly: true, reportInput: true };

/** `value` as `schema` describes it, or a DoctorError that names the member. `at` is where it sits in its document. */
export function parseWithSchema<T>(schema: z.ZodType<T>, value: unknown, ...at: string[]): T {
  const result = schema.safeParse(value, FIRST_BREACH);
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  const steps = [...at, ...(issue?.path ?? [])];
  const member = steps.map((step) => (typeof step === "number" ? `[${step}]` : `.${String(step)}`)).join("");
  throw new DoctorError("E_REPORT", `${shortenToLine(member.slice(1), 200)} ${issue ? breach(issue) : "is not valid"}`);
}

function breach(issue: z.core.$ZodIssue): string {
  if (issue.input === undefined) return "is missing";
  const found = `is ${shown(issue.input)}`;
  if (issue.code === "invalid_type") return `${found}, not of type ${issue.expected}`;
  if (issue.code === "invalid_value") return `${found}, not ${issue.values.map(shown).join(" or ")}`;
  return `${found} (${issue.message})`;
}

function shown(value: unknown): string {
  if (Array.isArray(value)) return "a list";
  return isObject(value) ? "an object" : shortenToLine(typeof value === "string" ? `"${value}"` : String(value), 60);
}

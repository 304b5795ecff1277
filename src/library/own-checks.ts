import * as z from "zod";
import type { Check } from "../checks/check.js";
import { DoctorError, getErrorMessage } from "../errors.js";
import { parseWithSchema } from "../parsing/schema.js";
import { findReservedPrefix, ID_PATTERN } from "../report/ids.js";
import { reportSchema } from "../report/schema.js";
import { shortenToLine } from "../wording/shorten.js";

/** A caller's check, held to its type at run time: a misspelt status or severity must not become a pass. */
export function validateCallerCheck(check: Check, index: number): Check {
  const record = reportSchema.shape.checks.element;
  const milliseconds = z.number().or(z.literal(Number.POSITIVE_INFINITY));
  const definition = record
    .pick({ title: true, severity: true, scope: true, remedy: true })
    .partial()
    .extend({
      id: z.string().regex(ID_PATTERN, "an id is lower-case letters, digits and hyphens"),
      platforms: z.array(z.enum(["linux", "macos", "windows"])).optional(),
      needs: z.array(z.string()).optional(),
      timeoutMs: milliseconds.optional(),
      waitMs: milliseconds.optional(),
      unproven: z.object({ crash: record.shape.status, timeout: record.shape.status }).partial().optional(),
      probe: z.instanceof(Function),
    });
  const outcome = record
    .pick({
      status: true,
      detail: true,
      evidence: true,
      remedy: true,
      wanted: true,
      reproduce: true,
      findings: true,
      location: true,
    })
    .partial({ evidence: true, remedy: true })
    .extend({ tools: reportSchema.shape.tools.optional() });
  try {
    parseWithSchema(definition, check, "checks", String(index));
  } catch (error) {
    throw new DoctorError("E_USAGE", `${getErrorMessage(error)}.`);
  }
  const prefix = findReservedPrefix(check.id);
  if (prefix)
    throw new DoctorError(
      "E_USAGE",
      `The id "${shortenToLine(check.id, 60)}" starts with "${prefix}", which is reserved for built-in checks.`,
    );
  return {
    why: "given by the caller",
    ...check,
    // Through JSON, so that evidence which doctor.json could not hold costs only this check.
    probe: async (host, signal) =>
      parseWithSchema(outcome, JSON.parse(JSON.stringify((await check.probe(host, signal)) ?? null)), "outcome"),
  };
}

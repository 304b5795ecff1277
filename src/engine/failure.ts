import { DoctorError, type ErrorCode, getErrorMessage } from "../errors.js";
import type { Redact } from "../report/redact.js";
import { stripControlCodes } from "../wording/shorten.js";

/** What was thrown, as the one message of exit 2. It may quote a config or a report, so it is redacted too. */
export function describeFailure(thrown: unknown, redact: Redact): { code: ErrorCode; message: string } {
  if (thrown instanceof DoctorError) return { code: thrown.code, message: stripControlCodes(redact(thrown.message)) };
  return { code: "E_UNEXPECTED", message: stripControlCodes(redact(`Unexpected error: ${getErrorMessage(thrown)}`)) };
}

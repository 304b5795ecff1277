import { isObject } from "./parsing/json.js";

export type ErrorCode = "E_USAGE" | "E_CONFIG" | "E_REPORT" | "E_UNEXPECTED";

/** Bad arguments, a bad config or an unreadable report. A broken machine is a record, never an exception. */
export class DoctorError extends Error {
  override readonly name = "DoctorError";
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string) {
    super(message);
    this.code = code;
  }
}

/** What was thrown, in words. Some clients throw errors with an empty message. */
export function getErrorMessage(thrown: unknown): string {
  if (thrown instanceof Error) return thrown.message || getErrorCode(thrown) || thrown.name;
  try {
    return String(thrown);
  } catch {
    return "a value that cannot be shown";
  }
}

/** Whether a signal's reason is a time limit, and not someone stopping the run. */
export function isTimeout(reason: unknown): reason is Error {
  return reason instanceof Error && reason.name === "TimeoutError";
}

/** The `code` of a system error, such as ENOENT. */
export function getErrorCode(thrown: unknown): string | undefined {
  return isObject(thrown) && typeof thrown.code === "string" ? thrown.code : undefined;
}

/** What `action` returns, or undefined if it throws. */
export function ignoreErrors<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

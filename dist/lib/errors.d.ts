export type ErrorCode = "E_USAGE" | "E_CONFIG" | "E_REPORT" | "E_UNEXPECTED";
/** Bad arguments, a bad config or an unreadable report. A broken machine is a record, never an exception. */
export declare class DoctorError extends Error {
    readonly name = "DoctorError";
    readonly code: ErrorCode;
    constructor(code: ErrorCode, message: string);
}
/** What was thrown, in words. Some clients throw errors with an empty message. */
export declare function getErrorMessage(thrown: unknown): string;
/** Whether a signal's reason is a time limit, and not someone stopping the run. */
export declare function isTimeout(reason: unknown): reason is Error;
/** The `code` of a system error, such as ENOENT. */
export declare function getErrorCode(thrown: unknown): string | undefined;
/** What `action` returns, or undefined if it throws. */
export declare function ignoreErrors<T>(action: () => T): T | undefined;

import { isObject } from "./parsing/json.js";
/** Bad arguments, a bad config or an unreadable report. A broken machine is a record, never an exception. */
export class DoctorError extends Error {
    name = "DoctorError";
    code;
    constructor(code, message) {
        super(message);
        this.code = code;
    }
}
/** What was thrown, in words. Some clients throw errors with an empty message. */
export function getErrorMessage(thrown) {
    if (thrown instanceof Error)
        return thrown.message || getErrorCode(thrown) || thrown.name;
    try {
        return String(thrown);
    }
    catch {
        return "a value that cannot be shown";
    }
}
/** Whether a signal's reason is a time limit, and not someone stopping the run. */
export function isTimeout(reason) {
    return reason instanceof Error && reason.name === "TimeoutError";
}
/** The `code` of a system error, such as ENOENT. */
export function getErrorCode(thrown) {
    return isObject(thrown) && typeof thrown.code === "string" ? thrown.code : undefined;
}
/** What `action` returns, or undefined if it throws. */
export function ignoreErrors(action) {
    try {
        return action();
    }
    catch {
        return undefined;
    }
}

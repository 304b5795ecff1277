import type { Host, Platform } from "../host/types.js";
import type { CheckRecord, Remedy, ToolRecord } from "../report/schema.js";
import type { Scope, Severity, Status } from "../report/status.js";
/** One question about the machine. Built-in, declared and library checks are all this plain object. */
export interface Check {
    id: string;
    title?: string;
    /** What an `error` outcome means: `blocking` (the default) fails the job, `advisory` only warns. */
    severity?: Severity;
    scope?: Scope;
    /** The group that the check is summarised under. */
    decidedBy?: string;
    /** Why it is in the plan, for `ci-doctor list`. */
    why?: string;
    /** What would pass, in a few words, for the summary's table. */
    wanted?: string;
    platforms?: readonly Platform[];
    /** Job ids or globs. In any other GitHub job the check is `na`. */
    jobs?: readonly string[];
    /** Ids that must be `ok` first. */
    needs?: readonly string[];
    /** Replaces the run's `timeout` for one attempt. With `Infinity` the probe keeps its own limits, under `deadline`. */
    timeoutMs?: number;
    /** Try again until the check passes or this long has gone by. */
    waitMs?: number;
    /** Shown with any finding, in place of the outcome's own. */
    remedy?: Remedy;
    /** Its findings are shown, but count for no leg's status and for no `comment: findings`. */
    informational?: boolean;
    /** Started ahead of the others. */
    slow?: boolean;
    /** The status of a probe that throws or never answers, where a contract sets one. */
    unproven?: {
        crash?: Status;
        timeout?: Status;
    };
    /**
     * When `signal` aborts, stop and say how far it got: `signal.reason.message` reads `timed out after 10s`.
     * A probe that throws or stays silent instead is recorded as timed out.
     */
    probe(host: Host, signal: AbortSignal): Outcome | Promise<Outcome>;
}
export interface Outcome extends Pick<CheckRecord, "status" | "detail">, Partial<Pick<CheckRecord, "evidence" | "remedy" | "wanted" | "reproduce" | "findings" | "location" | "cancelled" | "notChecked">> {
    /** Entries for the report's `tools`. The first check in plan order to give a name wins. */
    tools?: Record<string, ToolRecord>;
    /** Of the findings that have the same value here, only one is reported. The others point to it. */
    sharedCause?: string;
}

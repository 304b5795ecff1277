import type { CheckRecord, Report } from "./schema.js";
export declare const FAIL_ON: readonly ["error", "warn", "never"];
/** The outcome of a check that was still undecided when the run was cancelled. */
export declare const CANCELLED_OUTCOME: {
    readonly status: "unknown";
    readonly detail: "cancelled";
    readonly cancelled: true;
};
export declare const EXIT_REFUSED = 2;
export declare const EXIT_CANCELLED = 130;
export interface Policy {
    /** Ids or `*` globs whose `warn` and `unknown` become `error`. */
    promote?: readonly string[];
    failOn?: (typeof FAIL_ON)[number];
    cancelled?: boolean;
}
/** The one place that decides whether the job fails. Returns the checks too, since `promote` changes statuses. */
export declare function decide(records: readonly CheckRecord[], { promote, failOn, cancelled }?: Policy): Pick<Report, "checks" | "verdict">;
/** A broad glob such as `*` does not reach the `needs` pack, whose checks nobody declared. */
export declare function isPromotedBy(promote: readonly string[], { id, decidedBy }: {
    id: string;
    decidedBy?: string;
}): boolean;
/** A report whose run was cancelled, or could not honour an input, after its checks had finished. */
export declare function withExitCode(report: Report, exitCode: typeof EXIT_REFUSED | typeof EXIT_CANCELLED): Report;

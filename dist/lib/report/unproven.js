import { formatList } from "../wording/phrases.js";
import { toRecord } from "./record.js";
import { createRemedy } from "./remedies.js";
import { EXIT_CANCELLED } from "./verdict.js";
export const CANCELLED_REPORT_ID = "report-cancelled";
/** A cancelled run leaves its blocking checks `unknown`. Whoever reads its report must not take that for a pass. */
export function checkForCancellation({ verdict, checks, label }, decidedBy) {
    const undecidedIds = checks
        .filter(({ severity, cancelled }) => severity === "blocking" && cancelled)
        .map(({ id }) => id);
    if (verdict.exitCode !== EXIT_CANCELLED || undecidedIds.length === 0)
        return [];
    const detail = `${label} was cancelled before it had decided ${formatList(undecidedIds, 3)}`;
    return [
        toRecord({
            id: CANCELLED_REPORT_ID,
            title: label,
            status: "error",
            detail,
            remedy: createRemedy("read-only", "Run it again"),
            decidedBy,
        }),
    ];
}

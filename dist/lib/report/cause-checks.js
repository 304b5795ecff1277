import { createIdAllocator, makeId } from "./ids.js";
import { toRecord } from "./record.js";
/** One `cause-…` check for each diagnosis, in their order. `takenIds` are those of the report's other checks. */
export function createCauseChecks(diagnoses, takenIds = []) {
    const allocateId = createIdAllocator(takenIds);
    return diagnoses.map(({ job, step, cause, subject, transient, reason, remedy }) => toRecord({
        id: allocateId(makeId("cause", cause)),
        status: getCauseStatus(cause),
        severity: "advisory",
        detail: reason,
        evidence: { cause, subject, transient, job, step },
        remedy,
        title: job ?? cause,
        scope: cause === "code" ? "repository" : "runner",
        decidedBy: "explain",
    }));
}
/** Whether the check stands for a diagnosis. A declared check may also have an id that begins with `cause-`. */
export function isCauseCheck({ decidedBy }) {
    return decidedBy === "explain";
}
/** The status speaks of the machine, so a fault of the code is `ok`. */
export function getCauseStatus(cause) {
    if (cause === "code")
        return "ok";
    return cause === "unknown" ? "unknown" : "warn";
}

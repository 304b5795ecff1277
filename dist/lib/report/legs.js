import { DoctorError } from "../errors.js";
import { getWorstStatus, isCountedFinding } from "./status.js";
import { EXIT_CANCELLED } from "./verdict.js";
/** Whether the report says why a job failed. Such a report is never a leg or a baseline. */
export function isExplanation({ phase, diagnoses, legs }) {
    return legs === undefined && (phase === "post" || diagnoses !== undefined);
}
/** The report to compare. A merged report stands for its leg of that label. */
export function findLegReport(report, label) {
    if (isExplanation(report))
        throw new DoctorError("E_REPORT", "A report that explains a failed job cannot be compared. Give the doctor.json of the job's main step.");
    return report.legs ? report.legs.find((leg) => leg.label === label)?.report : report;
}
/** Whether a merged report's check stands for a whole leg. */
export function isLegCheck({ decidedBy, evidence }) {
    return decidedBy === "merge" && typeof evidence?.leg === "string";
}
/** `error` if the leg's step failed, whatever the reason, and otherwise its worst finding. */
export function getLegStatus({ verdict, checks }) {
    const hasFailed = !verdict.passed && verdict.exitCode !== EXIT_CANCELLED;
    return hasFailed ? "error" : getWorstStatus(checks.filter(isCountedFinding));
}
export function getAttempt({ ci }) {
    return ci?.attempt ?? 1;
}
export function getHighestAttempt(reports) {
    return reports.reduce((highest, report) => Math.max(highest, getAttempt(report)), 1);
}

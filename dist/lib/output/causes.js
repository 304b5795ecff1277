import { groupBy } from "../group-by.js";
import { isMachineCause } from "../report/causes.js";
import { describeChangeEnds } from "../report/diff.js";
import { formatCount, formatList, formatNumber } from "../wording/phrases.js";
import { keepStart, shortenToLine, stripControlCodes } from "../wording/shorten.js";
import { summarizeChanges } from "./changes.js";
const MAX_EXCERPT_LINES = 20;
const MAX_LINE_LENGTH = 400;
export const CAUSE_NAMES = {
    "disk-full": "a full disk",
    "out-of-memory": "too little memory",
    "resource-limit": "a system limit",
    "missing-tool": "a missing tool",
    "missing-library": "a missing library",
    "tool-version": "a tool's version",
    permission: "a permission",
    credentials: "credentials",
    network: "the network",
    "rate-limit": "a rate limit",
    service: "a service",
    platform: "the platform",
    runner: "the runner",
    code: "the code",
    unknown: "an unknown cause",
};
/** For these, the subject is only where the fault showed, such as the file that could not be written. */
const CAUSES_WITHOUT_CULPRIT = ["disk-full", "out-of-memory", "code", "unknown"];
/** The commonest cause first. */
export function groupByCause({ diagnoses = [], drift }) {
    const groups = groupBy(diagnoses, ({ cause, subject, missingEvidence }) => CAUSES_WITHOUT_CULPRIT.includes(cause) ? `${cause} ${missingEvidence}` : `${cause} ${subject}`);
    return [...groups.values()]
        .sort((a, b) => b.length - a.length)
        .map((members) => {
        const jobs = members.flatMap(({ job }) => job ?? []);
        return { diagnoses: members, jobs, changes: summarizeChanges(drift, jobs) };
    });
}
/** Why the jobs failed, in one line. */
export function describeCauses(groups) {
    const [first, ...others] = groups;
    if (!first)
        return "No failed job was explained";
    if (others.length === 0)
        return describeGroup(first);
    const diagnoses = groups.flatMap((group) => group.diagnoses);
    const failures = diagnoses.filter(showsFailure);
    const byCause = groupBy(failures, ({ cause }) => cause);
    const causes = [...byCause].map(([cause, { length }]) => `${CAUSE_NAMES[cause]} (${formatNumber(length)})`);
    const otherCount = diagnoses.length - failures.length;
    const rest = otherCount > 0 ? `. No failure was recognised in ${formatCount(otherCount, "other log")}` : "";
    return `${formatCount(failures.length, "job")} failed: ${formatList(causes, 4)}${rest}`;
}
/** False for a log in which nothing is known to have failed. */
export function showsFailure({ cause, step, jobStatus, excerpt, missingEvidence }) {
    if (missingEvidence === "outcome")
        return false;
    return cause !== "unknown" || jobStatus !== "success" || step !== undefined || excerpt.length > 0;
}
/** A lone name could be a folder's or a step's. Where there are several, the headline has counted them as jobs. */
export function introduceJobs(names, count) {
    return names && count === 1 ? `the job ${names}` : names;
}
/** Why these jobs failed, in one line. A suspect is named even where the log reads like a fault of the code. */
export function describeGroup({ diagnoses, jobs, changes }, namesJob = false) {
    const [{ cause, reason, jobStatus, missingEvidence }] = diagnoses;
    if (missingEvidence === "outcome")
        return "No failure was recognised, but the log does not say how the job ended";
    if (!showsFailure(diagnoses[0]))
        return "No failure was found";
    const oneJob = namesJob && jobs[0] ? shortenToLine(jobs[0], 80) : "The job";
    const subject = diagnoses.length > 1 ? formatCount(diagnoses.length, "job") : oneJob;
    const isAlike = diagnoses.every((diagnosis) => diagnosis.jobStatus === jobStatus);
    if (isAlike && jobStatus === "cancelled" && cause === "unknown")
        return `${subject} ${diagnoses.length > 1 ? "were" : "was"} cancelled`;
    const failed = isAlike && jobStatus === "success" ? `${subject} passed, but a step failed` : `${subject} failed`;
    const suspect = describeSuspects(changes?.suspects ?? []);
    if (cause === "code") {
        if (suspect)
            return `${failed}. The log reads like a fault of the code, but ${suspect}`;
        return `${failed} because of the code, not the machine`;
    }
    if (cause === "unknown") {
        const gap = missingEvidence === "log" ? "its log could not be read, so " : "";
        return `${failed}, and ${gap}the cause is unknown${suspect ? `, but ${suspect}` : ""}`;
    }
    const why = shortenToLine(reason, 200).replace(/\.$/, "");
    return suspect ? `${failed}: ${why}. Since the last green run, ${suspect}` : `${failed}: ${why}`;
}
/** The sentences that go with a job's lines. They leave out a reason that the group's headline has given. */
export function describeContext({ cause, reason, transient }, group) {
    const isReasonInHeadline = isMachineCause(cause) && reason === group.diagnoses[0].reason;
    const sentences = [];
    if (!isReasonInHeadline)
        sentences.push(shortenToLine(reason, 500));
    if (transient)
        sentences.push("Running it again may well pass.");
    return sentences.join(" ");
}
/** The deciding lines, each after its number in the log. Indentation is kept, since a compiler's marks rely on it. */
export function formatExcerpt({ excerpt }) {
    const shown = excerpt.slice(0, MAX_EXCERPT_LINES);
    const width = Math.max(...shown.map(({ line }) => String(line).length));
    return shown.map(({ line, text }) => {
        const content = stripControlCodes(keepStart(text, MAX_LINE_LENGTH)).replaceAll("\n", " ");
        return `${String(line).padStart(width)} │ ${content}`.trimEnd();
    });
}
/** The group's diagnoses, split again by what their logs say. The first part holds the one that speaks for the group. */
export function groupByExcerpt({ diagnoses }) {
    const getKey = ({ excerpt, remedy }) => JSON.stringify([excerpt.map(({ text }) => text), remedy]);
    return [...groupBy(diagnoses, getKey).values()];
}
function describeSuspects([first, ...others]) {
    if (!first)
        return undefined;
    const { from, to } = describeChangeEnds(first);
    const change = `${shortenToLine(first.name, 60)} changed from ${shortenToLine(from, 40)} to ${shortenToLine(to, 40)}`;
    return others.length > 0 ? `${change} (and ${formatNumber(others.length)} more)` : change;
}

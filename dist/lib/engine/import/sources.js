import { DoctorError, getErrorMessage } from "../../errors.js";
import { isCancelled } from "../../host/time-limit.js";
import { toRecord } from "../../report/record.js";
import { createRemedy } from "../../report/remedies.js";
import { CANCELLED_OUTCOME } from "../../report/verdict.js";
import { shortenToLine } from "../../wording/shorten.js";
import { describeReportFile, listReportFiles, readReportText } from "./files.js";
import { REPORT_LIMIT_BYTES, readReport } from "./read.js";
/** Reads every report that the options name. */
export async function importReports({ options, settings, session, signal, features }) {
    const { runCommand } = features;
    const reports = [];
    const awaitReport = async (what, work) => {
        session.pending.add(what);
        reports.push(await work.finally(() => session.pending.delete(what)));
    };
    // The command comes first, since it may write the files.
    if (options.run && runCommand) {
        await awaitReport("run", readFromCommand(options.run, session, signal, settings.deadlineMs, runCommand));
    }
    if (signal.aborted && reports[0]?.failed)
        return reports;
    for (const file of await listReportFiles(options, session)) {
        await awaitReport(`the report ${describeReportFile(file)}`, readFromFile(file, session, signal));
    }
    return reports;
}
async function readFromFile(file, session, signal) {
    const isStream = file === "-" || session.host.stat(file)?.kind === "other";
    const text = await readReportText(file, session, signal).catch((error) => signal.aborted && isStream ? undefined : Promise.reject(error));
    if (text === undefined)
        return createMissingReport(`the report ${describeReportFile(file)} did not end`, signal);
    return readReport(text, describeReportFile(file), session.host.now());
}
async function readFromCommand(command, { host }, signal, deadlineMs, runCommand) {
    const limits = { maxBytes: REPORT_LIMIT_BYTES, deadlineMs };
    const { stdout, ending, isCutShort, overflowed } = await runCommand(command, limits, signal);
    const shown = `"${shortenToLine(command, 100)}"`;
    if (overflowed)
        throw new DoctorError("E_REPORT", `Cannot read the report of run: ${shown} printed more than the limit of 64 MiB`);
    try {
        // A whole report counts, however the command ended.
        const report = readReport(stdout, `of run (${shown} ${ending})`, host.now());
        if (!isCutShort || isCancelled(signal))
            return report;
        return { ...report, checks: [...report.checks, warnOfIncompleteRun(`${shown} ${ending}`)], failed: true };
    }
    catch (error) {
        if (signal.aborted)
            return createMissingReport(`${shown} gave no report`, signal);
        throw error;
    }
}
function warnOfIncompleteRun(ending) {
    return toRecord({
        id: "report-incomplete",
        status: "warn",
        decidedBy: "reports",
        detail: `${ending}, so a report besides those that it printed may be missing`,
        remedy: createRemedy("read-only", "Run the command by hand to see which part of it does not start or does not end"),
    });
}
function createMissingReport(what, signal) {
    const outcome = isCancelled(signal)
        ? CANCELLED_OUTCOME
        : {
            status: "error",
            detail: `${what}: ${getErrorMessage(signal.reason)}`,
            remedy: createRemedy("read-only", "Run the command by hand to see what it waits for, or raise the deadline"),
        };
    return { checks: [toRecord({ id: "report-missing", decidedBy: "reports", ...outcome })], failed: true };
}

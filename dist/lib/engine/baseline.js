import { compareWithBaseline } from "../checks/drift/index.js";
import { DoctorError, getErrorMessage } from "../errors.js";
import { createUsageError } from "../options/parse.js";
import { findLegReport } from "../report/legs.js";
import { formatList } from "../wording/phrases.js";
import { shortenToLine } from "../wording/shorten.js";
import { selectChecks } from "./select.js";
/** Reads what the `baseline` option names. */
export async function loadBaseline(run, ownLabel) {
    const { baseline } = run.options;
    if (baseline === undefined)
        return () => undefined;
    if (baseline.toLowerCase() !== "last-green")
        return loadBaselineFile(baseline, run);
    const lastGreen = await loadLastGreen(run, run.session.redact(ownLabel));
    return () => lastGreen;
}
/** Adds what has changed since the baseline, and the `drift-NAME` checks that are selected. */
export function addDrift(draft, baseline, settings) {
    if (!baseline)
        return draft;
    const { drift, checks } = compareWithBaseline(baseline, draft);
    return { ...draft, checks: [...draft.checks, ...selectChecks(checks, settings)], drift };
}
async function loadLastGreen({ options, features }, label) {
    if (!features.lastGreen) {
        throw createUsageError(options.nameOf("baseline"), "only the action can fetch last-green. Give a doctor.json");
    }
    const { readLastGreenLeg } = await import("./import/read.js");
    return features.lastGreen(label, (text) => readLastGreenLeg(text, label));
}
async function loadBaselineFile(file, { options, session, signal }) {
    const createError = (problem) => new DoctorError("E_REPORT", `${options.nameOf("baseline")}: ${problem}`);
    const { readDoctorFile } = await import("./import/files.js");
    const report = await readDoctorFile(file, session, signal).catch((error) => {
        throw createError(getErrorMessage(error));
    });
    return (label) => {
        const leg = findLegReport(report, label);
        if (leg)
            return { report: leg };
        throw createError(`${shortenToLine(file)} is merged and has no leg "${label}", only ${listLabels(report)}.`);
    };
}
function listLabels({ legs = [] }) {
    const labels = legs.map(({ label }) => label);
    return shortenToLine(formatList(labels, 5));
}

import { compareWithPins } from "../pins/compare.js";
import { findConflictingPin } from "../pins/fit.js";
import { createUncheckedOutcome, describePins, describeWantedTool, findLocation, suggestPinnedVersion, } from "../pins/outcomes.js";
/** Folders that share a check repeat the same few ranges. */
const MAX_PINS_COMPARED = 5;
/**
 * Asks all the questions about one tool, and gives an outcome for each id. Where several fail for one cause, the first
 * of them is the finding and names the pins of all.
 */
export async function answerQuestions(context, tool, questions, signal) {
    const answers = await Promise.all(questions.map(async (question) => {
        const reading = await context.toolbox.inspect(question.spec, signal);
        return { ...question, reading, outcome: await describeReading(context, tool, question, reading) };
    }));
    const outcomes = new Map(answers.map(({ id, outcome }) => [id, outcome]));
    const findings = [];
    for (const answer of answers) {
        if (answer.outcome.status !== "warn" || context.getSelectorEffect(answer.id) === "left-out")
            continue;
        const first = findings.find((finding) => canSpeakFor(context, finding, answer));
        if (!first) {
            findings.push(answer);
            continue;
        }
        first.pins = first.pins.concat(answer.pins);
        outcomes.set(answer.id, { status: "na", detail: `${answer.outcome.detail}; ${first.id} reports the same cause` });
    }
    for (const finding of findings)
        outcomes.set(finding.id, await describeReading(context, tool, finding, finding.reading));
    return outcomes;
}
async function describeReading({ host, getSelectorEffect }, tool, { id, spec, pins }, reading) {
    if (reading.state !== "missing") {
        const outcome = await compareWithPins(host, { tool, program: spec.name, pins, reading, folder: spec.folder });
        // A slow or silent tool may well be the right one. A promoted check still passes only on proof.
        const isInDoubt = ["timed-out", "not-started", "no-version"].includes(reading.state);
        if (!isInDoubt || getSelectorEffect(id) === "promoted")
            return outcome;
        return createUncheckedOutcome(describeWantedTool(tool, pins), "gave no version", outcome.detail);
    }
    // What a later folder chooses for itself, such as a nightly, is not the remedy for the first folder's range.
    const remedyPins = pins[0]?.isRange ? pins.filter(({ isRange }) => isRange) : pins;
    return {
        status: "warn",
        detail: `${spec.name} is not on PATH, and the project asks for ${describePins(pins)}`,
        location: pins[0] && (await findLocation(pins[0])),
        remedy: await suggestPinnedVersion(host, tool, remedyPins),
    };
}
/** Whether one remedy would end both findings, and the job's result is the same if only the first is reported. */
function canSpeakFor({ getSelectorEffect }, first, other) {
    if (getSelectorEffect(other.id) === "promoted" && getSelectorEffect(first.id) !== "promoted")
        return false;
    if (first.reading.state !== other.reading.state || first.reading.version !== other.reading.version)
        return false;
    if (first.reading.state === "missing")
        return true;
    // A folder that chooses another version needs that one installed as well.
    const isChosenByFirst = ({ text }) => first.pins.some((pin) => pin.text === text);
    if (!other.pins.every((pin) => pin.isRange || isChosenByFirst(pin)))
        return false;
    return other.pins.slice(0, MAX_PINS_COMPARED).every((pin) => !pin.remedy && !findConflictingPin(first.pins, pin));
}

import { isLegCheck } from "../report/legs.js";
import { formatCount, formatList, formatNumber } from "../wording/phrases.js";
import { shortenToLine } from "../wording/shorten.js";
/** Of legs, or of the values of one key of the matrix. */
const MAX_NAMED = 4;
/** Returns the function that names some of a report's legs briefly: by the matrix values that pick them out, where some do. */
export function createLegNamer(legs = []) {
    const matrices = new Map(legs.map(({ label, report }) => [label, report.ci?.matrix ?? {}]));
    const getValue = (label, key) => JSON.stringify(matrices.get(label)?.[key] ?? "none").replaceAll('"', "");
    const collectValues = (labels, key) => new Set([...labels].map((label) => getValue(label, key)));
    function describeByMatrix(labels) {
        const filters = Object.keys(matrices.get(labels[0] ?? "") ?? {})
            .map((key) => ({ key, values: collectValues(labels, key) }))
            .filter(({ key, values }) => values.size <= MAX_NAMED && values.size < collectValues(matrices.keys(), key).size);
        const matching = legs.filter(({ label }) => filters.every(({ key, values }) => values.has(getValue(label, key))));
        if (matching.length !== labels.length)
            return undefined;
        return shortenToLine(filters.map(({ key, values }) => describeFilter(key, values)).join(", "), 200);
    }
    function describeFilter(key, values) {
        const excluded = [...collectValues(matrices.keys(), key)].filter((value) => !values.has(value));
        if (excluded.length === 1 && values.size > 2)
            return `${key}: not ${excluded[0]}`;
        return `${key}: ${[...values].join(" or ")}`;
    }
    return (labels) => {
        const areLegs = labels.every((label) => matrices.has(label));
        if (areLegs && labels.length === legs.length && legs.length > 1)
            return `all ${formatCount(legs.length, "leg")}`;
        const names = labels.map((label) => shortenToLine(label, 80));
        if (labels.length <= MAX_NAMED)
            return names.join(", ");
        const values = areLegs ? describeByMatrix(labels) : undefined;
        if (values)
            return `the ${formatNumber(labels.length)} legs with ${values}`;
        return `${formatCount(labels.length, areLegs ? "leg" : "job")}: ${formatList(names, MAX_NAMED - 1)}`;
    };
}
/** A sentence on the legs that sent no report in the run's latest attempt, if there are any. */
export function describeEarlierAttempts({ checks, legs }) {
    const earlier = checks.filter((check) => isLegCheck(check) && check.evidence?.earlierAttempt === true);
    if (earlier.length === 0)
        return undefined;
    const names = createLegNamer(legs)(earlier.map(({ title }) => title));
    return `From an earlier attempt than this run's: ${names}.`;
}

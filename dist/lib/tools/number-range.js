import { compareVersionNumbers, parseVersionNumbers } from "../parsing/version-numbers.js";
import satisfies from "./semver.cjs";
const OPERATOR = "===?|~=|!=|>=|<=|~>|[<>=^~]";
/** What may follow the numbers and is not compared: `rc1`, `t`, `-beta.2`, `+build`, `.windows.1`. */
const SUFFIX = String.raw `[a-z]|(?:a|b|rc|alpha|beta|pre|p)\d*t?|t?-(?:[a-z][\w.+-]*|0)|\+[\w.-]*|\.(?:windows\.|dev|post)\d+`;
const COMPARATOR = new RegExp(String.raw `^(${OPERATOR})?v?(\d{1,15}(?:[._]\d{1,15}){0,7})((?:\.[x*])*)(?:${SUFFIX})?$`, "i");
/** These mean the same in every syntax that has them, so they never need semver, which is slow to load. */
const PLAIN_OPERATORS = [">=", "<", "=", "~>"];
/**
 * The test for a range in npm's, Python's or Ruby's syntax. Undefined for any other text.
 * Only numbers are compared, so a pre-release counts as its release.
 */
export function parseNumberRange(text, rules = {}) {
    const python = rules.python || /,|~=|==|!=/.test(text);
    const alternatives = [];
    for (const alternative of text.split("||")) {
        const tests = splitComparators(alternative).map((comparator) => parseComparator(comparator, { ...rules, python }));
        if (!tests.every((test) => test !== undefined))
            return undefined;
        alternatives.push(tests);
    }
    return (version) => {
        const numbers = readNumbers(version, rules);
        return numbers.length > 0 && alternatives.some((tests) => tests.every((test) => test(numbers)));
    };
}
function splitComparators(alternative) {
    const spaced = alternative.replaceAll("≥", ">=").replaceAll("≤", "<=").replace(/\s+/g, " ").trim();
    const [, lowest, highest] = /^(\S+) - (\S+)$/.exec(spaced) ?? [];
    if (lowest)
        return [`>=${lowest}`, `<=${highest}`];
    return spaced
        .replace(/([<>=^~]) /g, "$1")
        .replace(/([\dx*])([<>])/gi, "$1 $2")
        .replace(/ ?,$/, "")
        .split(/ ?, ?| /);
}
function parseComparator(comparator, rules) {
    const [, writtenOperator, digits, wildcard] = COMPARATOR.exec(comparator) ?? [];
    if (digits === undefined)
        return undefined;
    // People write `20+` for "20 or later".
    const operator = writtenOperator ?? (comparator.endsWith("+") ? ">=" : "=");
    if (operator === "~=" && !/[._]/.test(digits))
        return undefined;
    const bound = readNumbers(digits.replaceAll("_", "."), rules);
    // semver knows neither Python's operators nor a fourth number.
    const hasFourthNumber = bound.length > 3;
    if (rules.python || hasFourthNumber || PLAIN_OPERATORS.includes(operator)) {
        const test = createNumberTest(operator, bound, Boolean(wildcard));
        if (test || hasFourthNumber)
            return test;
    }
    return (version) => satisfies([...version, 0, 0].slice(0, 3).join("."), operator + bound.join("."));
}
/** Undefined for `^` and `~`, which only npm has. */
function createNumberTest(operator, bound, hasWildcard) {
    const compare = (version) => compareVersionNumbers(version, bound);
    const startsAlike = (version, length) => compareVersionNumbers(version.slice(0, length), bound.slice(0, length)) === 0;
    const isEqual = (version) => (hasWildcard ? startsAlike(version, bound.length) : compare(version) === 0);
    // Only the last number that is written may grow.
    const isCompatible = (version) => compare(version) >= 0 && startsAlike(version, Math.max(1, bound.length - 1));
    const tests = {
        "=": (version) => startsAlike(version, bound.length),
        "==": isEqual,
        "===": isEqual,
        "!=": (version) => !isEqual(version),
        "~=": isCompatible,
        "~>": isCompatible,
        ">=": (version) => compare(version) >= 0,
        "<=": (version) => compare(version) <= 0,
        ">": (version) => compare(version) > 0,
        "<": (version) => compare(version) < 0,
    };
    return tests[operator];
}
function readNumbers(version, { java, packed }) {
    const unpacked = packed ? version.replace(/^(\d)(\d\d)(\d\d)$/, "$1.$2.$3") : version;
    return parseVersionNumbers(unpacked, java);
}

import { compareVersionNumbers, parseVersionNumbers } from "../../parsing/version-numbers.js";
/** The search for a conflict tries many versions on each pin. */
const MAX_PINS_SEARCHED = 20;
/** An alias such as `lts/iron` names a major version without spelling it, so all up to this one are tried. */
const MAX_ALIASED_MAJOR = 60;
/** How a version fits a pin. Without the `output` of the version command, only the numbers are compared. */
export function getFit({ choices }, version, output) {
    const comparable = choices.filter((choice) => choice.accepts ?? choice.prints);
    if (comparable.some((choice) => meetsChoice(choice, version, output)))
        return "met";
    return comparable.length < choices.length ? "not comparable" : "missed";
}
export function missesNoPin(pins, version) {
    return pins.every((pin) => getFit(pin, version) !== "missed");
}
/** One of `pins` that no version can meet together with `pin`. */
export function findConflictingPin(pins, pin) {
    return pins.slice(0, MAX_PINS_SEARCHED).find((other) => {
        if (other.text === pin.text)
            return false;
        const candidates = listCandidateVersions(`${pin.text} ${other.text}`);
        const canBeMet = (...wanted) => candidates.some((version) => missesNoPin(wanted, version));
        return canBeMet(pin) && canBeMet(other) && !canBeMet(pin, other);
    });
}
/** The pin to install by: one that chooses a version, or else the range with the highest floor. */
export function findStrictestPin(pins) {
    const byFloor = (a, b) => compareVersionNumbers(parseVersionNumbers(b.text), parseVersionNumbers(a.text));
    return pins.find(({ isRange }) => !isRange) ?? pins.toSorted(byFloor)[0];
}
function meetsChoice({ accepts, prints }, version, output) {
    if (accepts && !accepts(version))
        return false;
    return !prints || output === undefined || prints.test(output);
}
/** Where two ranges overlap, the overlap starts at a version that one of them names, or just after it. */
function listCandidateVersions(rangeTexts) {
    const candidates = Array.from({ length: MAX_ALIASED_MAJOR }, (_, major) => `${major}.0.0`);
    for (const [named] of rangeTexts.matchAll(/\d+(\.\d+)*/g)) {
        const [major = 0, minor = 0, patch = 0] = parseVersionNumbers(named);
        candidates.push(`${major}.${minor}.${patch}`, `${major}.${minor}.${patch + 1}`);
        candidates.push(`${major}.${minor + 1}.0`, `${major + 1}.0.0`);
    }
    return candidates;
}

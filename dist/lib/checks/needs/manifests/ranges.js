import { findKnownTool } from "../../../tools/known/index.js";
import { createEntry, parseRangeChoice } from "../../pins/pin.js";
/** No real constraint is longer, and the patterns that translate one never see more. */
export const MAX_CONSTRAINT_LENGTH = 200;
/**
 * What a manifest asks of a tool. `text` is the manifest's own wording, and `range` is the same in Python's syntax,
 * which never fills in a missing number: `>3.9` takes 3.9.1, and `==3.9` only 3.9.0.
 */
export function createRangeEntry(name, text, range, line) {
    const choice = parseRangeChoice(range, { python: true, java: findKnownTool(name)?.java });
    // A remedy shows this, so it keeps as close to the manifest's wording as the meaning allows.
    const install = range.replace(/^==([\d.]+)$/, "$1").replaceAll("~=", text.includes("~>") ? "~> " : "~=");
    return createEntry({ name, text, install, line, isRange: true }, choice);
}
/** Constraints that must all hold, as RubyGems, Terraform and Elixir write them, in Python's syntax. */
export function translateConstraints(constraints) {
    return constraints.map((constraint) => translateConstraint(constraint.trim())).join(", ");
}
function translateConstraint(constraint) {
    const [, operator = "", numbers] = /^(~>|[<>!=]=|[<>=])?\s*v?(\d+(?:\.\d+)*)(?:[.-][a-z][\w.-]*)?$/i.exec(constraint) ?? [];
    if (numbers === undefined)
        return constraint;
    if (operator === "~>")
        return numbers.includes(".") ? `~=${numbers}` : `~=${numbers}.0`;
    return operator === "" || operator === "=" ? `==${numbers}` : operator + numbers;
}

import { groupBy } from "../../group-by.js";
import { createRemedy } from "../../report/remedies.js";
import { formatList, formatLocation } from "../../wording/phrases.js";
import { findStrictestPin } from "./fit.js";
/** An `na` that the verdict names, since it hides something of the project. */
export function createUncheckedOutcome(what, why, detail) {
    return { status: "na", detail, notChecked: { what, why } };
}
/** The warning for a file that cannot be read. */
export async function createFaultOutcome(fault) {
    const location = await findLocation(fault);
    return {
        status: "warn",
        detail: `${formatLocation(fault.file, location.line)} cannot be read: ${fault.fault}`,
        location,
        remedy: createRemedy("local-write", `Correct ${fault.file}, or remove it`),
    };
}
/** One outcome for several. The worst leads, and keeps the words and the tools of the others. */
export function combineOutcomes(outcomes) {
    const worstFirst = ["warn", "ok", "na"];
    const sorted = outcomes.toSorted((a, b) => worstFirst.indexOf(a.status) - worstFirst.indexOf(b.status));
    return {
        status: "na",
        ...sorted[0],
        detail: sorted.map(({ detail }) => detail).join("; "),
        tools: Object.fromEntries(sorted.flatMap(({ tools = {} }) => Object.entries(tools))),
    };
}
/** How to get the version of `tool` that the pins ask for. */
export async function suggestPinnedVersion(host, tool, pins) {
    const { suggestInstall } = await import("../../tools/install/suggest.js");
    const pin = findStrictestPin(pins);
    if (!pin)
        return suggestInstall(host, tool);
    return suggestInstall(host, tool, pin.install ?? pin.text, { path: pin.file, member: pin.member });
}
/** `22 (.nvmrc), >=20 (package.json)`. */
export function describePins(pins) {
    const descriptions = [...groupBy(pins, ({ text }) => text)].map(([text, alike]) => {
        const files = new Set(alike.map(({ file }) => file));
        return `${text} (${formatList([...files], 3)})`;
    });
    return formatList(descriptions, 6);
}
/** `node 22`. */
export function describeWantedTool(tool, pins) {
    const pin = findStrictestPin(pins);
    return pin ? `${tool} ${pin.install ?? pin.text}` : tool;
}
export async function findLocation({ file, line }) {
    const lineNumber = typeof line === "function" ? await line() : line;
    return lineNumber === undefined ? { file } : { file, line: lineNumber };
}

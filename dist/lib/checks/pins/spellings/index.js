import { ANY_VERSION, NOT_COMPARABLE, parseRangeChoice } from "../pin.js";
import { parseJavaVersion } from "./java.js";
import { parseNodeVersion, parsePythonVersion, parseRubyVersion, parseRustVersion } from "./languages.js";
/** No version is longer, and the parsers' patterns never see more. */
const MAX_VERSION_LENGTH = 200;
/** The tools whose version managers take more than a plain version or range. */
const PARSERS = new Map([
    ["node", parseNodeVersion],
    ["python", parsePythonVersion],
    ["ruby", parseRubyVersion],
    ["java", parseJavaVersion],
    ["rustc", parseRustVersion],
    ["go", (text) => parseRangeChoice(text.replace(/^go(?=\d)/, ""))],
    ["bun", (text) => (text === "canary" ? NOT_COMPARABLE : parseRangeChoice(text.replace(/^bun-(?=v\d)/, "")))],
    ["erl", (text) => parseRangeChoice(text.replace(/^OTP-/, ""))],
    ["hugo", (text) => parseRangeChoice(text.replace(/^extended[_-](withdeploy[_-])?/, ""))],
    ["protoc", parseProtocVersion],
]);
/** A version as the managers of `tool` spell it. Undefined for text that none of them would take. */
export function parseVersionChoice(tool, text) {
    if (text.length > MAX_VERSION_LENGTH)
        return undefined;
    if (text === "system")
        return ANY_VERSION;
    return (PARSERS.get(tool) ?? parseRangeChoice)(text);
}
/** The same, with the scopes that asdf and mise put in front. Their plugins define further words, so none is a fault. */
export function parseManagedChoice(tool, text) {
    const isComputed = /^(ref|path|sub-[\d.]+):|\{[{%]/.test(text);
    if (isComputed)
        return NOT_COMPARABLE;
    return parseVersionChoice(tool, text.replace(/^(prefix|latest):/, "")) ?? NOT_COMPARABLE;
}
/** Release 21.12 of protoc prints 3.21.12. Later releases print their own name. */
function parseProtocVersion(text) {
    return parseRangeChoice(/^v?21(\.\d+)?$/.test(text) ? `${text} || 3.${text.replace("v", "")}` : text);
}

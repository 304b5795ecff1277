import { DoctorError } from "../../errors.js";
import { createJsonScanner } from "../../parsing/json-scanner.js";
import { stripControlCodes } from "../../wording/shorten.js";
/** An object may follow a banner on its line. A bracket there is more often `[INFO]` or `[1/4]` than a list. */
const START = /\{(?=\s*(?:["}]|(?![\s\S])))|^[ \t]*\[/gm;
/** Members that a report has near its start, and a log line does not. */
const TELLING_MEMBER = /"(?:ok|checks|schemaVersion|codemap|pluginRoot|tallies|uptime_ms|db_tables|jsonrpc|capability|snapshotAvailable)"\s*:/;
const ANY_MEMBER = /"\s*:/;
/** What a cut can leave of a line after the last whole token. */
const LINE_REST = /[\w.+\\-]{0,5}$/my;
/** What stands before a value that sits inside another: its name, or the start or previous entry of its list. */
const INNER_START = /(?:^|[\n,{])[ \t]*"[^"\n]*" ?:[ \t]*$|(?:\[|[}\]],)\s*$/;
/** What follows a value that sits inside another. */
const INNER_END = /\s*[,\]}]/y;
/**
 * Each JSON object and list in captured output, in one pass, whatever was printed around them.
 * Throws a DoctorError for one that is past a limit, or that looks like a report and is broken.
 */
export function* findJson(captured) {
    const text = stripColour(captured);
    const scan = createJsonScanner(text);
    const starts = new RegExp(START);
    for (let hit = starts.exec(text); hit; hit = starts.exec(text)) {
        const start = starts.lastIndex - 1;
        const { end, complete } = scan(start);
        starts.lastIndex = end;
        const fragment = text.slice(start, end);
        // A package manager echoes its script, and with it any JSON that the script quotes.
        if (/['`]/.test(text.charAt(start - 1)) && !fragment.includes("\n"))
            continue;
        if (complete)
            yield { value: JSON.parse(fragment), isInner: sitsInsideValue(text, start, end) };
        else if (end === text.length || isCutLine(text, start, end) || isDamagedReport(fragment))
            throw createDamageError(text, end);
    }
}
function stripColour(text) {
    if (!text.includes("\x1b"))
        return text;
    // These two are line ends to `stripControlCodes`, but may stand in a JSON string.
    return stripControlCodes(text.replaceAll("\u2028", "\\u2028").replaceAll("\u2029", "\\u2029"));
}
function sitsInsideValue(text, start, end) {
    INNER_END.lastIndex = end;
    return INNER_END.test(text) || INNER_START.test(text.slice(Math.max(0, start - 100), start));
}
/** An object that has a line to itself, and is sound until the line ends. It may have been cut before it showed its kind. */
function isCutLine(text, start, end) {
    if (text[start] !== "{" || (start > 0 && text[start - 1] !== "\n"))
        return false;
    LINE_REST.lastIndex = end;
    return LINE_REST.test(text) || text.slice(start, end).includes("\n");
}
function isDamagedReport(fragment) {
    return (fragment.trimEnd().includes("\n") ? ANY_MEMBER : TELLING_MEMBER).test(fragment);
}
function createDamageError(text, end) {
    let line = 1;
    for (let at = text.indexOf("\n"); at >= 0 && at < end; at = text.indexOf("\n", at + 1))
        line++;
    const cause = /\S/.test(text.slice(end))
        ? `its JSON is cut short or broken at line ${line}. Was other output, such as standard error, mixed into it?`
        : `it is cut short: the JSON stops at line ${line}, before its end`;
    return new DoctorError("E_REPORT", cause);
}

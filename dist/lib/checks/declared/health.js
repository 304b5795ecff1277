// Reads what a service says of its own health, whether it answers in JSON or in words.
import { isObject, tryParseJson } from "../../parsing/json.js";
import { shortenToLine } from "../../wording/shorten.js";
/** Members that hold a service's verdict on itself. Like the words below, they are compared without case or separators. */
const VERDICT_KEYS = toWordSet("status state health healthstatus overall overallstatus result", "ok healthy ishealthy ready isready readiness alive live up success");
/** Members that wrap the whole answer, as WebDriver's `value` does. Others, such as `components`, describe only parts. */
const WRAPPER_KEYS = toWordSet("data result value health status overall");
const MAX_WRAPPER_DEPTH = 3;
const DOWN_WORDS = toWordSet("down fail failed failing failure error err fatal critical red unhealthy nothealthy notok nok ko false dead", "outofservice unavailable serviceunavailable notserving offline stopped stopping shuttingdown maintenance", "notready unready starting startingup initializing initialising loading booting warmingup notstarted");
/** After these, a line such as `Failed: 0` or `Error: none` is good news. */
const NOTHING_WORDS = toWordSet("0 none no false null off");
const SUBJECT = /^(?:the )?(?:mcp )?(?:server|service|system|app|application|api|status|health)(?: check)?(?: is| was)? /;
const DOWN_SENTENCE = /^(?!nothing |no )(?:\S+ ){1,4}(?:is|are) (?:down|unhealthy|unavailable|offline|not ready|not healthy)$/;
/** Unlike `error rate 0%`, a status that starts like this is bad news whatever follows. */
const DOWN_OPENING = /^(?:down|unhealthy|unavailable|offline|not ready|not healthy) /;
/** `Health check result: {…}`. */
const CAPTIONED_JSON = /^[\w ]{0,40}(?:health|status|result)[\w ]{0,20}:\s{0,8}(\{.*)/is;
const MAX_TEXT_LINES = 20;
const MAX_LINE_LENGTH = 200;
/** What a JSON value says of its own health, if anything. One member that says "down" outweighs the others. */
export function readJsonVerdict(answer) {
    if (!isObject(answer))
        return readValue("", answer);
    const verdicts = readMembers(answer, []);
    return verdicts.find(({ isDown }) => isDown) ?? verdicts[0];
}
/** The same for text: JSON, which may be in a Markdown code fence, or a line such as `Status: down` or `Server is down`. */
export function readTextVerdict(text) {
    const json = tryParseJson(CAPTIONED_JSON.exec(text)?.[1] ?? text);
    if (json !== undefined)
        return readJsonVerdict(json);
    const [prose = "", fenced] = text.split("```", 2);
    const verdict = readLines(prose);
    if (verdict?.isDown || fenced === undefined)
        return verdict;
    const withoutLanguage = fenced.replace(/^\w*\n|^json/, "");
    return readTextVerdict(withoutLanguage) ?? verdict;
}
function readMembers(object, path) {
    return Object.entries(object).flatMap(([key, value]) => {
        const name = normalizeWord(key);
        const memberPath = [...path, key];
        const isWrapper = isObject(value) && WRAPPER_KEYS.has(name) && memberPath.length < MAX_WRAPPER_DEPTH;
        if (isWrapper)
            return readMembers(value, memberPath);
        if (!VERDICT_KEYS.has(name))
            return [];
        return readValue(memberPath.join("."), value) ?? [];
    });
}
function readValue(path, value) {
    if (typeof value !== "string" && typeof value !== "boolean" && typeof value !== "number")
        return undefined;
    // Some services answer 200 and put the real HTTP status in the body. MongoDB's flag is `ok: 0`.
    const isDownByNumber = (path === "status" && /^5\d\d$/.test(String(value))) || (path === "ok" && value === 0);
    return {
        isDown: isDownByNumber || DOWN_WORDS.has(normalizeWord(String(value))),
        quote: shortenToLine(path ? `${path}: ${value}` : String(value), 100),
    };
}
/** Only the opening line and the first line about a status count, since later lines describe parts of the service. */
function readLines(text) {
    const lines = text.trim().split("\n", MAX_TEXT_LINES);
    for (const [index, line] of lines.entries()) {
        const [first = "", second = ""] = splitClauses(line.slice(0, MAX_LINE_LENGTH));
        const quote = shortenToLine(line, 100);
        const statement = normalizeWord(first.replace(SUBJECT, ""));
        if (VERDICT_KEYS.has(statement) && second)
            return { isDown: DOWN_WORDS.has(normalizeWord(second)) || DOWN_OPENING.test(second), quote };
        if (index > 0 || NOTHING_WORDS.has(second))
            continue;
        const isSubjectDown = SUBJECT.test(`${first} `) && DOWN_WORDS.has(normalizeWord(second));
        if (isSubjectDown || DOWN_WORDS.has(statement) || DOWN_SENTENCE.test(first))
            return { isDown: true, quote };
    }
    return undefined;
}
/** In lower case, and without Markdown's marks, quotes or emoji. */
function splitClauses(line) {
    const clauses = line.toLowerCase().split(/[:=,;.!(–—]| - /);
    return clauses.map((clause) => clause.replace(/[^\p{L}\p{N}<>]+/gu, " ").trim());
}
function normalizeWord(text) {
    return text.toLowerCase().replace(/[\s_-]/g, "");
}
function toWordSet(...lines) {
    return new Set(lines.join(" ").split(" "));
}

import { tryParseJson } from "../../../parsing/json.js";
import { createRemedy } from "../../../report/remedies.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { readJsonVerdict, readTextVerdict } from "../health.js";
export const WAIT_ADVICE = "If it starts slowly, give this check a longer wait";
const ADVICE = {
    unhealthy: `Read the service's log. ${WAIT_ADVICE}`,
    needsLogin: "Use an endpoint that needs no login, or put user:password@ in the URL",
    wrongUrl: "Correct the URL, so that it names the service's health endpoint",
};
const LOGIN_STATUSES = [401, 403];
/** A longer body that is not JSON is a page or a document, and not a statement about health. */
const MAX_STATEMENT_LENGTH = 200;
/** As with `curl -f`, a status below 400 passes, unless the body says that the service is down. */
export function evaluateReply(name, reply) {
    const { status, body, truncated, redirectedTo, redirectFailure } = reply;
    const evidence = { httpStatus: status, redirectedTo, truncated: truncated || undefined };
    const answered = `${name} answered ${status}${redirectedTo ? ` from ${redirectedTo}` : ""}`;
    const cutNote = truncated ? " (its body was cut at 1 MiB)" : "";
    const fail = (problem, advice) => ({
        status: "error",
        detail: answered + problem + cutNote,
        evidence,
        findings: body.trim() === "" ? [] : [shortenToLine(body, 500)],
        remedy: createRemedy("local-write", advice),
    });
    const isCutObject = truncated && body.trimStart().startsWith("{");
    const verdict = isCutObject ? readJsonVerdict(tryParseJson(closeCutObject(body))) : readBodyVerdict(body);
    const isLoginPage = redirectedTo !== undefined && LOGIN_STATUSES.includes(status);
    if (isLoginPage)
        return { status: "ok", detail: `${name} redirects to ${redirectedTo}, which wants a login`, evidence };
    if (status >= 400)
        return fail(verdict?.isDown ? `, and its body says ${verdict.quote}` : "", getAdvice(status));
    if (verdict?.isDown)
        return fail(`, but its body says ${verdict.quote}`, ADVICE.unhealthy);
    if (isCutObject && !verdict)
        return fail(", but its JSON is too long to tell whether it is up", ADVICE.wrongUrl);
    const redirectNote = redirectFailure ? ` (${redirectFailure})` : "";
    return { status: "ok", detail: answered + redirectNote + cutNote, evidence };
}
function readBodyVerdict(body) {
    return body.length <= MAX_STATEMENT_LENGTH ? readTextVerdict(body) : readJsonVerdict(tryParseJson(body));
}
function getAdvice(status) {
    if (status >= 500)
        return ADVICE.unhealthy;
    return LOGIN_STATUSES.includes(status) ? ADVICE.needsLogin : ADVICE.wrongUrl;
}
/** A JSON object that was cut off, closed after its last complete member. */
function closeCutObject(json) {
    let depth = 0;
    let inString = false;
    let lastComma = 0;
    for (let index = 0; index < json.length; index++) {
        const character = json[index];
        if (character === "\\")
            index++;
        else if (character === '"')
            inString = !inString;
        else if (inString)
            continue;
        else if (character === "{" || character === "[")
            depth++;
        else if (character === "," && depth === 1)
            lastComma = index;
        else if ((character === "}" || character === "]") && --depth === 0)
            return json.slice(0, index + 1);
    }
    return `${json.slice(0, lastComma)}}`;
}

import { asObject, isObject, tryParseJson } from "../../../parsing/json.js";
import { keepStart, stripControlCodes } from "../../../wording/shorten.js";
import { INSTALL_COMMANDS, SCHEMA_SKEW_ERROR, SCHEMA_SKEW_RECOVERY, } from "../contract.js";
const NO_INDEX_CODES = ["index_missing", "not_found", "not_indexed"];
const NEVER_INITIALISED = /not in a vecgrep project|nested project boundary/;
/** What the answer to a tool's status command says about its index. */
export function readIndexState(tool, run) {
    if (run.end === "timed-out") {
        const recovery = `try again; if it still hangs, run ${tool} status by hand to see why`;
        return { state: "unavailable", detail: `${tool} status ${run.ending}`, recovery };
    }
    const answer = tryParseJson(run.stdout);
    if (run.exitCode !== 0) {
        return tool === "codemap" ? readCodemapFailure(asObject(answer), run) : readVecgrepFailure(run);
    }
    if (!isObject(answer)) {
        const printed = run.stdout.trim() ? `something other than its JSON: ${toDetail(run.stdout, 200)}` : "nothing";
        return { state: "unavailable", detail: `${tool} status printed ${printed}` };
    }
    return tool === "codemap" ? readCodemapStatus(answer) : readVecgrepStatus(answer);
}
function readCodemapStatus({ registered, nodes }) {
    if (registered === true && isPositive(nodes))
        return { state: "ok" };
    const detail = `this project is ${registered === true ? "registered, but has no indexed nodes" : "not registered"}`;
    return { state: "not_indexed", detail, recovery: "codemap index" };
}
function readCodemapFailure(answer, run) {
    const [code, error, hint] = [answer.code, answer.error, answer.hint].map((member) => toDetail(member));
    const ending = `codemap status ${run.ending}`;
    if (!code)
        return { state: "unavailable", detail: [ending, toDetail(run.stderr) ?? error].filter(Boolean).join(": ") };
    const detail = error ?? `${ending} (${code})`;
    if (code === "schema_newer" || SCHEMA_SKEW_ERROR.test(typeof answer.error === "string" ? answer.error : "")) {
        return {
            state: "schema_skew",
            detail,
            recovery: `${SCHEMA_SKEW_RECOVERY} (upgrade with: ${INSTALL_COMMANDS.codemap})`,
        };
    }
    if (code === "index_corrupt") {
        return { state: "index_corrupt", detail, recovery: hint ?? "back the index up, then run codemap index --reindex" };
    }
    if (NO_INDEX_CODES.includes(code))
        return { state: "not_indexed", detail, recovery: hint ?? "codemap index" };
    return { state: "unavailable", detail, recovery: hint };
}
/** An index that is stale still answers. */
function readVecgrepStatus({ stats, freshness }) {
    if (isObject(stats) && isPositive(stats.chunks))
        return { state: "ok" };
    return {
        state: "not_indexed",
        detail: toDetail(isObject(freshness) && freshness.reason) ?? "this branch has no indexed chunks",
        recovery: "vecgrep branch switch, which activates a snapshot of this branch if there is one; else vecgrep index",
    };
}
function readVecgrepFailure(run) {
    const text = stripControlCodes(run.stderr.trim() || run.stdout.trim()).replace(/^Error: /, "");
    const detail = toDetail(text) ?? `vecgrep status ${run.ending}`;
    // `vecgrep branch switch` fails until the project has been initialised.
    if (NEVER_INITIALISED.test(text))
        return { state: "not_indexed", detail, recovery: "vecgrep init, then vecgrep index" };
    return { state: "unavailable", detail };
}
/** Undefined unless there is something to say: the contract omits a member and never leaves it empty. */
function toDetail(value, max = 2000) {
    return (typeof value === "string" && keepStart(stripControlCodes(value).trim(), max)) || undefined;
}
const isPositive = (value) => typeof value === "number" && value > 0;

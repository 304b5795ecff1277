import type { ExecResult } from "../../../host/types.js";
import { isObject, type JsonObject, tryParseJson } from "../../../parsing/json.js";
import { keepStart, stripControlCodes } from "../../../wording/shorten.js";
import { type CodeIntelTool, type Health, INSTALL_COMMANDS, SKEW_RECOVERY, SKEW_WORDING } from "../contract.js";

export interface Diagnosis extends Pick<Health, "detail" | "recovery"> {
  state: "ok" | "schema_skew" | "index_corrupt" | "not_indexed" | "unavailable";
}

const NO_INDEX_CODES = ["index_missing", "not_found", "not_indexed"];
const NEVER_INITIALISED = /not in a vecgrep project|nested project boundary/;

/** What the answer to a tool's status command says about its index. */
export function diagnose(tool: CodeIntelTool, run: ExecResult): Diagnosis {
  if (run.end === "timed-out") {
    const recovery = `try again; if it still hangs, run ${tool} status by hand to see why`;
    return { state: "unavailable", detail: `${tool} status ${run.ending}`, recovery };
  }
  const answer = tryParseJson(run.stdout);
  if (run.exitCode !== 0) {
    return tool === "codemap" ? codemapFailure(isObject(answer) ? answer : {}, run) : vecgrepFailure(run);
  }
  if (!isObject(answer)) {
    const printed = run.stdout.trim() ? `something other than its JSON: ${words(run.stdout, 200)}` : "nothing";
    return { state: "unavailable", detail: `${tool} status printed ${printed}` };
  }
  return tool === "codemap" ? codemapStatus(answer) : vecgrepStatus(answer);
}

function codemapStatus({ registered, nodes }: JsonObject): Diagnosis {
  if (registered === true && isPositive(nodes)) return { state: "ok" };
  const detail = `this project is ${registered === true ? "registered, but has no indexed nodes" : "not registered"}`;
  return { state: "not_indexed", detail, recovery: "codemap index" };
}

function codemapFailure(answer: JsonObject, run: ExecResult): Diagnosis {
  const [code, error, hint] = [answer.code, answer.error, answer.hint].map((member) => words(member));
  const ended = `codemap status ${run.ending}`;
  if (!code) return { state: "unavailable", detail: [ended, words(run.stderr) ?? error].filter(Boolean).join(": ") };
  const detail = error ?? `${ended} (${code})`;
  if (code === "schema_newer" || SKEW_WORDING.test(typeof answer.error === "string" ? answer.error : "")) {
    return { state: "schema_skew", detail, recovery: `${SKEW_RECOVERY} (upgrade with: ${INSTALL_COMMANDS.codemap})` };
  }
  if (code === "index_corrupt") {
    return { state: "index_corrupt", detail, recovery: hint ?? "back the index up, then run codemap index --reindex" };
  }
  if (NO_INDEX_CODES.includes(code)) return { state: "not_indexed", detail, recovery: hint ?? "codemap index" };
  return { state: "unavailable", detail, recovery: hint };
}

/** An index that is stale still answers. */
function vecgrepStatus({ stats, freshness }: JsonObject): Diagnosis {
  if (isObject(stats) && isPositive(stats.chunks)) return { state: "ok" };
  return {
    state: "not_indexed",
    detail: words(isObject(freshness) && freshness.reason) ?? "this branch has no indexed chunks",
    recovery: "vecgrep branch switch, which activates a snapshot of this branch if there is one; else vecgrep index",
  };
}

function vecgrepFailure(run: ExecResult): Diagnosis {
  const text = stripControlCodes(run.stderr.trim() || run.stdout.trim()).replace(/^Error: /, "");
  const detail = words(text) ?? `vecgrep status ${run.ending}`;
  // `vecgrep branch switch` fails until the project has been initialised.
  if (NEVER_INITIALISED.test(text))
    return { state: "not_indexed", detail, recovery: "vecgrep init, then vecgrep index" };
  return { state: "unavailable", detail };
}

/** Undefined unless there is something to say: the contract omits a member and never leaves it empty. */
function words(value: unknown, max = 2000): string | undefined {
  return (typeof value === "string" && keepStart(stripControlCodes(value).trim(), max)) || undefined;
}

const isPositive = (value: unknown) => typeof value === "number" && value > 0;

import { isObject } from "../../parsing/json.js";
import { shortenToLine } from "../../wording/shorten.js";

/** Members that hold a service's verdict on itself, compared without case or separators. */
const VERDICTS = new Set(
  "status state health healthstatus overall overallstatus result ok healthy ishealthy ready isready alive live up success".split(
    " ",
  ),
);
/** Members that wrap the whole answer. Others, such as `components`, describe parts that the service may do without. */
const WRAPPERS = new Set(["data", "result", "health", "status", "overall"]);
const DEEPEST = 3;
const DOWN = new Set(
  [
    "down fail failed failing failure error err fatal critical red unhealthy nothealthy notok nok ko false dead",
    "outofservice unavailable serviceunavailable notserving offline stopped stopping shuttingdown maintenance",
    "notready unready starting initializing loading",
  ].flatMap((words) => words.split(" ")),
);

export interface Verdict {
  down: boolean;
  /** The member that says so, such as `status: DOWN`. */
  said: string;
}

/** What a JSON answer says of its own health, if anything. One member that says "down" outweighs the others. */
export function healthVerdict(answer: unknown): Verdict | undefined {
  const all = isObject(answer) ? verdictsIn(answer, "", 1) : verdictOf(answer, "");
  return all.find(({ down }) => down) ?? all[0];
}

function verdictsIn(answer: object, path: string, depth: number): Verdict[] {
  return Object.entries(answer).flatMap(([key, value]) => {
    if (!isObject(value)) return VERDICTS.has(word(key)) ? verdictOf(value, `${path}${key}: `) : [];
    return WRAPPERS.has(word(key)) && depth < DEEPEST ? verdictsIn(value, `${path}${key}.`, depth + 1) : [];
  });
}

function verdictOf(value: unknown, label: string): Verdict[] {
  if (typeof value !== "string" && typeof value !== "boolean" && typeof value !== "number") return [];
  // Some services answer 200 and put the real HTTP status in the body. MongoDB's flag is `ok: 0`.
  const byNumber = (label === "status: " && /^5\d\d$/.test(String(value))) || (label === "ok: " && value === 0);
  return [{ down: byNumber || DOWN.has(word(String(value))), said: shortenToLine(label + value, 100) }];
}

const word = (text: string) => text.toLowerCase().replace(/[\s_-]/g, "");

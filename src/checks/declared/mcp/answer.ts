import { judgeServerHealth } from "../../../integrations/colibri/read.js";
import { isObject, type JsonObject } from "../../../parsing/json.js";
import { unwrapMcp } from "../../../parsing/mcp-result.js";
import { shortenToLine } from "../../../wording/shorten.js";
import type { Outcome } from "../../check.js";
import { readJsonVerdict } from "../health.js";

export const SERVER_HEALTH = "server_health";

/** What the result of calling `tool` says about the server. */
export function judgeToolResult(tool: string, result: JsonObject): Outcome {
  // This also answers for `isError` and for a failure envelope, whichever tool gave them.
  const judgement = judgeServerHealth(result);
  if (judgement) return { ...judgement, detail: `${tool}: ${judgement.detail}` };

  const failed = (problem: string): Outcome => ({ status: "error", detail: `${tool} ${problem}` });
  const verdicts = unwrapMcp(result).map(readJsonVerdict);
  const down = verdicts.find((verdict) => verdict?.isDown);
  if (down) return failed(`says ${down.quote}`);
  if (!Array.isArray(result.content) && !isObject(result.structuredContent)) return failed("answered with no content");
  if (tool !== SERVER_HEALTH) return { status: "ok", detail: `${tool} answered without an error` };
  const part: unknown = [result.content].flat()[0];
  const said = isObject(part) && typeof part.text === "string" ? `: ${shortenToLine(part.text)}` : "";
  return failed(`answered without the six fields of its contract${said}`);
}

import { getPathRules } from "../../../host/paths.js";
import type { ExecResult } from "../../../host/types.js";
import { isObject, tryParseJson } from "../../../parsing/json.js";
import { formatCommand, formatCount } from "../../../wording/phrases.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { labelOf, listed } from "../rules.js";
import { ask, breakdownOf, captured } from "./command.js";
import { filled } from "./json-file.js";
import { scalar, unrenderable, withoutBinary, withRunner } from "./runner-checks.js";
import { renderTemplate } from "./template.js";

/** More validators at once would starve each other into their time limit on a small runner. */
const AT_ONCE = 4;
const FINDINGS_KEPT = 5;

type Validation = { argv: string[]; result: ExecResult };

export const backlogValid = withRunner(async (runner, { host, specsDir, scan }, signal) => {
  if (!runner.path) return withoutBinary(runner);
  const command = filled(runner.settings.validateCommand);
  if (!command) {
    const evidence = { command: scalar(runner.settings.validateCommand) };
    return { status: "na", detail: "loopRunner.validateCommand is blank", evidence };
  }
  const ready = (await scan()).features
    .filter(({ nextStage, backlogExists }) => nextStage === "forge-5-loop" && backlogExists)
    .map(({ name, epic, backlogPath }) => ({ name, epic, backlogDir: getPathRules(host).dirname(backlogPath) }));

  const validations = new Map<string, Validation>();
  const queue = new Set(ready.map(({ backlogDir }) => backlogDir)).values();
  const work = async () => {
    for (const backlogDir of queue) {
      const argv = renderTemplate(command, { bin: runner.bin, backlogDir, specsDir });
      if (argv) validations.set(backlogDir, { argv, result: await ask(host, argv, { signal }) });
    }
  };
  await Promise.all(Array.from({ length: AT_ONCE }, work));

  const rows = ready.map((feature) => ({ ...feature, ...columns(validations.get(feature.backlogDir)?.result) }));
  const evidence = { command, features: rows };
  if (rows.length === 0) return { status: "na", detail: "no feature with a backlog is due for forge-5-loop", evidence };
  const invalid = rows.filter(({ valid }) => !valid);
  if (invalid.length === 0)
    return { status: "ok", detail: `validated ${formatCount(rows.length, "backlog")}`, evidence };
  const failed = [...new Set(invalid.flatMap(({ backlogDir }) => validations.get(backlogDir) ?? []))];
  const advice = invalid.some((row) => row.findingsParsed) ? ". Correct them, or run forge-4-backlog again" : "";
  return {
    status: "warn",
    ...listed(
      invalid.map((row) => `${labelOf(row)}: ${complaint(row)}`),
      advice,
    ),
    evidence,
    reproduce: failed.map(({ argv }) => formatCommand(argv)),
  };
});

function columns(result: ExecResult | undefined) {
  const printed = result?.exitCode === 1 ? tryParseJson(result.stdout) : undefined;
  const list = isObject(printed) ? printed.findings : printed;
  const findings: unknown[] = Array.isArray(list) ? list : [];
  return {
    exitCode: result?.exitCode ?? null,
    valid: result?.exitCode === 0,
    timedOut: result?.end === "timed-out",
    error: result ? breakdownOf(result) : unrenderable("validateCommand"),
    findingsCount: findings.length,
    findingsParsed: Array.isArray(list),
    findings: findings.slice(0, FINDINGS_KEPT).map(asText),
    stderrHead: captured(result?.stderr ?? ""),
    remedy: null,
  };
}

function asText(finding: unknown): string {
  try {
    return captured(JSON.stringify(finding));
  } catch {
    // A crash would turn an invalid backlog into `na`.
    return '"nested too deeply to show"';
  }
}

function complaint({ findingsParsed, findingsCount, error, exitCode, stderrHead }: ReturnType<typeof columns>): string {
  if (findingsParsed) return `the backlog has ${formatCount(findingsCount, "finding")}`;
  return error ?? `the validator exited with code ${exitCode}${stderrHead && ` (${shortenToLine(stderrHead, 120)})`}`;
}

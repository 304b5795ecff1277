import { getPathRules } from "../../../host/paths.js";
import { createPool } from "../../../host/pool.js";
import { isObject, tryParseJson } from "../../../parsing/json.js";
import { formatCommand, formatCount } from "../../../wording/phrases.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { formatFeatureName, summarizeFindings } from "../rules.js";
import { describeAbnormalEnd, runProgram, shortenOutput } from "./command.js";
import { asNonBlankText } from "./json-values.js";
import { describeBadTemplate, describeMissingRunner, toEvidenceValue, withRunner } from "./runner-checks.js";
import { renderTemplate } from "./template.js";
/** More validators at once would starve each other into their time limit on a small runner. */
const MAX_CONCURRENT_VALIDATORS = 4;
const MAX_FINDINGS = 5;
/** Runs the runner's own validator on the backlog of each feature that is due for forge-5-loop. */
export const checkBacklogsValid = withRunner(async (runner, { host, specsDir, scan }, signal) => {
    if (!runner.path)
        return describeMissingRunner(runner);
    const command = asNonBlankText(runner.settings.validateCommand);
    if (!command) {
        const evidence = { command: toEvidenceValue(runner.settings.validateCommand) };
        return { status: "na", detail: "loopRunner.validateCommand is blank", evidence };
    }
    const dueFeatures = (await scan()).features
        .filter(({ nextStage, backlogExists }) => nextStage === "forge-5-loop" && backlogExists)
        .map(({ name, epic, backlogPath }) => ({ name, epic, backlogDir: getPathRules(host).dirname(backlogPath) }));
    const validations = new Map();
    const limitParallel = createPool(MAX_CONCURRENT_VALIDATORS);
    const validateBacklog = async (backlogDir) => {
        const argv = renderTemplate(command, { bin: runner.bin, backlogDir, specsDir });
        if (!argv)
            return;
        const result = await limitParallel(() => runProgram(host, argv, { signal }));
        validations.set(backlogDir, { argv, result });
    };
    const backlogDirs = new Set(dueFeatures.map(({ backlogDir }) => backlogDir));
    await Promise.all([...backlogDirs].map(validateBacklog));
    const rows = dueFeatures.map((feature) => ({
        ...feature,
        ...toEvidenceRow(validations.get(feature.backlogDir)?.result),
    }));
    const evidence = { command, features: rows };
    if (rows.length === 0)
        return { status: "na", detail: "no feature with a backlog is due for forge-5-loop", evidence };
    const invalid = rows.filter(({ valid }) => !valid);
    if (invalid.length === 0)
        return { status: "ok", detail: `validated ${formatCount(rows.length, "backlog")}`, evidence };
    const failed = [...new Set(invalid.flatMap(({ backlogDir }) => validations.get(backlogDir) ?? []))];
    const advice = invalid.some((row) => row.findingsParsed) ? ". Correct them, or run forge-4-backlog again" : "";
    const findings = invalid.map((row) => `${formatFeatureName(row)}: ${describeInvalidBacklog(row)}`);
    const reproduce = failed.map(({ argv }) => formatCommand(argv));
    return { status: "warn", ...summarizeFindings(findings, advice), evidence, reproduce };
});
/** There is no result where the command's template could not be filled in. */
function toEvidenceRow(result) {
    const printed = result?.exitCode === 1 ? tryParseJson(result.stdout) : undefined;
    const list = isObject(printed) ? printed.findings : printed;
    const findings = Array.isArray(list) ? list : [];
    return {
        exitCode: result?.exitCode ?? null,
        valid: result?.exitCode === 0,
        timedOut: result?.end === "timed-out",
        error: result ? describeAbnormalEnd(result) : describeBadTemplate("validateCommand"),
        findingsCount: findings.length,
        findingsParsed: Array.isArray(list),
        findings: findings.slice(0, MAX_FINDINGS).map(formatFinding),
        stderrHead: shortenOutput(result?.stderr ?? ""),
        remedy: null,
    };
}
function formatFinding(finding) {
    try {
        return shortenOutput(JSON.stringify(finding));
    }
    catch {
        // A crash would turn an invalid backlog into `na`.
        return '"nested too deeply to show"';
    }
}
function describeInvalidBacklog({ findingsParsed, findingsCount, error, exitCode, stderrHead, }) {
    if (findingsParsed)
        return `the backlog has ${formatCount(findingsCount, "finding")}`;
    const said = stderrHead ? ` (${shortenToLine(stderrHead, 120)})` : "";
    return error ?? `the validator exited with code ${exitCode}${said}`;
}

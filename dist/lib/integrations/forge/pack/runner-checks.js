// Checks of the loop runner, which is the program that feature-forge starts for forge-5-loop.
import { getPathRules } from "../../../host/paths.js";
import { isOlderVersion } from "../../../parsing/version-numbers.js";
import { createRemedy } from "../../../report/remedies.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { describeAbnormalEnd, shortenOutput } from "./command.js";
import { asText } from "./json-values.js";
import { createInstallRemedy, findProgram, parsePlainVersion } from "./runner.js";
/** The first version of the runner that can take recovery answers. It is only evidence, and decides nothing. */
const RECOVERY_APPLY_SURFACE = "0.14.0";
/** Gives a probe the runner. Its defaults are in feature-forge's config schema, so without that the check is `na`. */
export function withRunner(probe) {
    return async (facts, signal) => {
        const runner = await facts.runner();
        if (runner)
            return probe(runner, facts, signal);
        const { path: schemaPath, error = "it does not describe loopRunner" } = await facts.schema();
        const detail = `the runner's defaults cannot be read from feature-forge's config schema: ${error}`;
        return { status: "na", detail, evidence: { schemaPath, error } };
    };
}
export function describeMissingRunner({ bin }) {
    return { status: "na", detail: "the runner is not on PATH (see runner-binary)", evidence: { bin } };
}
export const checkRunnerBinary = withRunner((runner, { host, configPath }) => {
    const { bin, path, defaultBin } = runner;
    const customized = bin !== defaultBin;
    const defaultOnPath = customized ? findProgram(host, defaultBin) : null;
    const pathEntries = (host.env.PATH ?? "").split(getPathRules(host).delimiter).filter(Boolean).length;
    const evidence = { bin, path, defaultBin, customized, defaultOnPath, pathEntries };
    const name = shortenToLine(bin);
    if (path)
        return { status: "ok", detail: `${name} is at ${path}`, evidence };
    const missing = { status: "warn", detail: `${name} is not on PATH`, evidence };
    if (bin === "") {
        const remedy = createRemedy("local-write", `Name the runner's program as loopRunner.bin in ${configPath}`);
        return { ...missing, detail: "loopRunner.bin names no program", remedy };
    }
    if (defaultOnPath) {
        const remedy = createRemedy("local-write", `Remove loopRunner.bin from ${configPath} to use ${defaultBin}`);
        return { ...missing, detail: `${missing.detail}, although the default runner is at ${defaultOnPath}`, remedy };
    }
    const customRemedy = createRemedy("global-install", `Put ${name} on PATH, or change loopRunner.bin in ${configPath}`);
    return { ...missing, remedy: customized ? customRemedy : createInstallRemedy(runner) };
});
export const checkRunnerVersion = withRunner(async (runner, facts, signal) => {
    if (!runner.path)
        return describeMissingRunner(runner);
    const { bin, settings } = runner;
    const answer = await facts.runnerVersion(runner, signal);
    const result = answer?.result;
    const evidence = {
        bin,
        command: answer?.command ?? toEvidenceValue(settings.versionCommand),
        required: toEvidenceValue(settings.minRunnerVersion),
        reported: toEvidenceValue(answer?.reported),
        exitCode: result?.exitCode ?? null,
        timedOut: result?.end === "timed-out",
        stdoutHead: shortenOutput(result?.stdout ?? ""),
        stderrHead: result ? shortenOutput(result.stderr || (describeAbnormalEnd(result) ?? "")) : "",
        recoveryApplySurface: RECOVERY_APPLY_SURFACE,
    };
    if (!answer)
        return { status: "na", detail: describeBadTemplate("versionCommand"), evidence };
    const liveVersion = parsePlainVersion(answer.reported);
    const minVersion = parsePlainVersion(settings.minRunnerVersion);
    const common = { evidence, reproduce: [answer.command], wanted: minVersion ? `>=${minVersion}` : undefined };
    const warn = (detail, remedy = createInstallRemedy(runner)) => {
        return { status: "warn", detail: shortenToLine(detail, 600), remedy, ...common };
    };
    if (answer.result.exitCode !== 0) {
        const remedy = createRemedy("global-install", `Install ${bin} again, so that it can tell its version`);
        return warn(`${answer.command} ${answer.result.ending}`, remedy);
    }
    if (!liveVersion)
        return warn(`${answer.command} printed ${evidence.stdoutHead || "nothing"}, not {"version": "X.Y.Z"}`);
    if (!minVersion) {
        const remedy = createRemedy("local-write", `Write loopRunner.minRunnerVersion in ${facts.configPath} as X.Y.Z`);
        return warn(`minRunnerVersion is ${JSON.stringify(evidence.required)}, which is not X.Y.Z`, remedy);
    }
    if (isOlderVersion(liveVersion, minVersion))
        return warn(`${bin} ${liveVersion} is older than minRunnerVersion ${minVersion}`);
    return { status: "ok", detail: `${bin} ${liveVersion} meets minRunnerVersion ${minVersion}`, ...common };
});
export const describeBadTemplate = (setting) => `loopRunner.${setting} was not run: its first word must be {bin}, its tokens known and its quotes closed`;
/** A value from outside as evidence: short, and never a structure, which could be too deep to print. */
export function toEvidenceValue(value) {
    const text = asText(value);
    if (text !== null)
        return shortenOutput(text);
    return typeof value === "object" ? null : (value ?? null);
}

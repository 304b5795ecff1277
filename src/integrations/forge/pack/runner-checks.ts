import type { Outcome } from "../../../checks/check.js";
import { getPathRules } from "../../../host/paths.js";
import { createRemedy } from "../../../report/remedies.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { breakdownOf, captured } from "./command.js";
import type { Facts, Judge } from "./facts.js";
import { textOf } from "./json-file.js";
import { installRemedy, isOlder, pathOf, plainVersion, type Runner } from "./runner.js";

/** The first runner that can take recovery answers. The contract reports it, and judges nothing by it. */
const RECOVERY_APPLY_SURFACE = "0.14.0";

/** A check that is `na` without the schema, since the runner's defaults are there. */
export function withRunner(judge: (runner: Runner, facts: Facts, signal: AbortSignal) => ReturnType<Judge>): Judge {
  return async (facts, signal) => {
    const runner = await facts.runner();
    if (runner) return judge(runner, facts, signal);
    const { path: schemaPath, error = "it does not describe loopRunner" } = await facts.schema();
    const detail = `the runner's defaults cannot be read from feature-forge's config schema: ${error}`;
    return { status: "na", detail, evidence: { schemaPath, error } };
  };
}

export function withoutBinary({ bin }: Runner): Outcome {
  return { status: "na", detail: "the runner is not on PATH (see runner-binary)", evidence: { bin } };
}

export const runnerBinary = withRunner((runner, { host, configPath }) => {
  const { bin, path, defaultBin } = runner;
  const customized = bin !== defaultBin;
  const defaultOnPath = customized ? pathOf(host, defaultBin) : null;
  const pathEntries = (host.env.PATH ?? "").split(getPathRules(host).delimiter).filter(Boolean).length;
  const evidence = { bin, path, defaultBin, customized, defaultOnPath, pathEntries };
  const name = shortenToLine(bin);
  if (path) return { status: "ok", detail: `${name} is at ${path}`, evidence };

  const missing = { status: "warn", detail: `${name} is not on PATH`, evidence } as const;
  if (bin === "") {
    const fix = createRemedy("local-write", `Name the runner's program as loopRunner.bin in ${configPath}`);
    return { ...missing, detail: "loopRunner.bin names no program", remedy: fix };
  }
  if (defaultOnPath) {
    const fix = createRemedy("local-write", `Remove loopRunner.bin from ${configPath} to use ${defaultBin}`);
    return { ...missing, detail: `${missing.detail}, although the default runner is at ${defaultOnPath}`, remedy: fix };
  }
  const custom = createRemedy("global-install", `Put ${name} on PATH, or change loopRunner.bin in ${configPath}`);
  return { ...missing, remedy: customized ? custom : installRemedy(runner) };
});

export const runnerVersion = withRunner(async (runner, facts, signal) => {
  if (!runner.path) return withoutBinary(runner);
  const { bin, settings } = runner;
  const answer = await facts.runnerVersion(runner, signal);
  const result = answer?.result;
  const evidence = {
    bin,
    command: answer?.command ?? scalar(settings.versionCommand),
    required: scalar(settings.minRunnerVersion),
    reported: scalar(answer?.reported),
    exitCode: result?.exitCode ?? null,
    timedOut: result?.end === "timed-out",
    stdoutHead: captured(result?.stdout ?? ""),
    stderrHead: captured((result && (result.stderr || breakdownOf(result))) ?? ""),
    recoveryApplySurface: RECOVERY_APPLY_SURFACE,
  };
  if (!answer) return { status: "na", detail: unrenderable("versionCommand"), evidence };

  const [live, floor] = [plainVersion(answer.reported), plainVersion(settings.minRunnerVersion)];
  const seen = { evidence, reproduce: [answer.command], wanted: floor ? `>=${floor}` : undefined };
  const warn = (detail: string, fix = installRemedy(runner)): Outcome => {
    return { status: "warn", detail: shortenToLine(detail, 600), remedy: fix, ...seen };
  };
  if (answer.result.exitCode !== 0) {
    const fix = createRemedy("global-install", `Install ${bin} again, so that it can tell its version`);
    return warn(`${answer.command} ${answer.result.ending}`, fix);
  }
  if (!live) return warn(`${answer.command} printed ${evidence.stdoutHead || "nothing"}, not {"version": "X.Y.Z"}`);
  if (!floor) {
    const fix = createRemedy("local-write", `Write loopRunner.minRunnerVersion in ${facts.configPath} as X.Y.Z`);
    return warn(`minRunnerVersion is ${JSON.stringify(evidence.required)}, which is not X.Y.Z`, fix);
  }
  if (isOlder(live, floor)) return warn(`${bin} ${live} is older than minRunnerVersion ${floor}`);
  return { status: "ok", detail: `${bin} ${live} meets minRunnerVersion ${floor}`, ...seen };
});

export const unrenderable = (setting: string) =>
  `loopRunner.${setting} was not run: its first word must be {bin}, its tokens known and its quotes closed`;

/** A value from outside as evidence: short, and never a structure, which could be too deep to print. */
export function scalar(value: unknown): unknown {
  const text = textOf(value);
  if (text !== null) return captured(text);
  return typeof value === "object" ? null : (value ?? null);
}

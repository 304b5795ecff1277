// The runner's own files in the project.
import type { Outcome } from "../../../checks/check.js";
import { getPathRules } from "../../../host/paths.js";
import type { Host } from "../../../host/types.js";
import { isObject, type JsonObject } from "../../../parsing/json.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { hasReached } from "../registry.js";
import { filled, isFile, isFolder, objectOf, readJsonFile, textOf } from "./json-file.js";
import { installRemedy, isOlder, plainVersion, projectRemedy, type Runner } from "./runner.js";
import { scalar, withRunner } from "./runner-checks.js";

export const runnerWired = withRunner(async (runner, { host, scan }) => {
  const { name, path, exists } = await readPrecondition(host, runner);
  const runnerRelevant = (await scan()).features.some((feature) => hasReached(feature, "forge-4-backlog"));
  const evidence = { preconditionFile: path, exists, runnerRelevant };
  if (path === null) return { status: "na", detail: "loopRunner.preconditionFile is blank", evidence };
  if (exists) return { status: "ok", detail: `${name} exists`, evidence };
  if (!runnerRelevant) return { status: "na", detail: `no feature needs ${name} before forge-4-backlog`, evidence };
  return {
    status: "warn",
    detail: `${name} is missing, and a feature has reached forge-4-backlog`,
    evidence,
    remedy: projectRemedy(runner, "install", filled(runner.settings.setupHint) ?? "Set the runner up in this project"),
  };
});

export const runnerLegacyLayout = withRunner((runner, { host }) => {
  const runnerName = scalar(runner.settings.name);
  if (runner.settings.name !== "rauf") {
    return {
      status: "na",
      detail: "only rauf has an older layout, and it is not the runner",
      evidence: { runnerName },
    };
  }
  const [ralphJson, ralphDir] = [isFile(host, ".ralph.json"), isFolder(host, ".ralph")];
  const evidence = { runnerName, ralphJson, ralphDir, runnerOnPath: runner.path };
  if (!ralphJson && !ralphDir) return { status: "ok", detail: "there is no .ralph.json or .ralph/", evidence };
  return {
    status: "warn",
    detail: `the project still has Ralph's ${[ralphJson && ".ralph.json", ralphDir && ".ralph/"].filter(Boolean).join(" and ")}`,
    evidence,
    remedy: projectRemedy(runner, "migrate", "Move the project to rauf's layout"),
  };
});

export const runnerArtifactsStale = withRunner(async (runner, facts, signal) => {
  const { name, path, value } = await readPrecondition(facts.host, runner);
  if (!value || path === null) return notWired({ preconditionFile: path });
  const installedBy = textOf(value.installedBy);
  const installed = plainVersion(/^[\w.-]+@(\S+)$/.exec(installedBy?.trim() ?? "")?.[1]);
  const live = plainVersion((await facts.runnerVersion(runner, signal))?.reported);
  const evidence = { preconditionFile: path, installedBy, installedVersion: installed, liveVersion: live };
  if (!live) return { status: "na", detail: "the runner's version is not known (see runner-version)", evidence };
  if (installed === live) return { status: "ok", detail: `${name} is from the runner in use, ${live}`, evidence };
  const behind = !installed || isOlder(installed, live);
  return {
    status: "warn",
    detail: installed
      ? `${name} is from version ${installed}, and the runner is ${live}`
      : `${name} does not say what wrote it: expected "installedBy": "NAME@X.Y.Z"`,
    evidence,
    remedy: behind ? projectRemedy(runner, "update", "Bring the runner's files up to date") : installRemedy(runner),
    location: facts.locate(path),
  };
});

export const runnerProfileDrift = withRunner(async (runner, facts) => {
  const testCommand = filled((await facts.config()).value.testCommand);
  const brief = { testCommand };
  if (!testCommand) return { status: "na", detail: "testCommand is blank (see config-completeness)", evidence: brief };
  const { name, path, value } = await readPrecondition(facts.host, runner);
  if (!value || path === null) return notWired(brief);
  if (!isObject(value.profile)) return { status: "na", detail: `${name} has no profile`, evidence: brief };

  const [profileTest, profileVerify] = [textOf(objectOf(value.profile.commands).test), textOf(value.profile.verify)];
  const declared = Object.entries({ "commands.test": profileTest, verify: profileVerify }).flatMap(([key, command]) =>
    command === null ? [] : { key, command },
  );
  const matches = declared.filter(({ command }) => collapse(command) === collapse(testCommand)).map(({ key }) => key);
  const evidence = { testCommand, profileTest, profileVerify, matches };
  if (declared.length === 0) return { status: "na", detail: `the profile in ${name} runs no tests`, evidence };
  if (matches.length > 0) return { status: "ok", detail: `testCommand is profile.${matches[0]} of ${name}`, evidence };
  const theirs = declared.map(({ command }) => `"${shortenToLine(command)}"`).join(" and ");
  return {
    status: "warn",
    detail: `testCommand is "${shortenToLine(testCommand)}", but the profile in ${name} runs ${theirs}. That may be intended`,
    evidence,
    location: facts.locate(path),
  };
});

/** The file that shows the runner to be set up. Its `value` is undefined where there is none. */
async function readPrecondition(host: Host, { settings }: Runner) {
  const name = filled(settings.preconditionFile);
  const path = name && getPathRules(host).resolve(host.cwd, name);
  const file = path ? await readJsonFile(host, path) : undefined;
  return {
    name: shortenToLine(name ?? ""),
    path,
    exists: file?.exists ?? false,
    value: file?.exists ? file.value : undefined,
  };
}

function notWired(evidence: JsonObject): Outcome {
  return { status: "na", detail: "the project has no precondition file (see runner-wired)", evidence };
}

const collapse = (command: string) => command.trim().replace(/\s+/g, " ");

// Checks of the files that the loop runner keeps in the project. Its precondition file shows that it was set up there.
import { isFile, isFolder } from "../../../host/optional-files.js";
import { getPathRules } from "../../../host/paths.js";
import { asObject, isObject } from "../../../parsing/json.js";
import { isOlderVersion } from "../../../parsing/version-numbers.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { hasReached } from "../contract.js";
import { readJsonFile } from "./json-file.js";
import { asNonBlankText, asText } from "./json-values.js";
import { createInstallRemedy, createProjectRemedy, parsePlainVersion } from "./runner.js";
import { toEvidenceValue, withRunner } from "./runner-checks.js";
export const checkRunnerWired = withRunner(async (runner, { host, scan }) => {
    const { name, path, exists } = await readPrecondition(host, runner);
    const runnerRelevant = (await scan()).features.some((feature) => hasReached(feature, "forge-4-backlog"));
    const evidence = { preconditionFile: path, exists, runnerRelevant };
    if (path === null)
        return { status: "na", detail: "loopRunner.preconditionFile is blank", evidence };
    if (exists)
        return { status: "ok", detail: `${name} exists`, evidence };
    if (!runnerRelevant)
        return { status: "na", detail: `no feature needs ${name} before forge-4-backlog`, evidence };
    return {
        status: "warn",
        detail: `${name} is missing, and a feature has reached forge-4-backlog`,
        evidence,
        remedy: createProjectRemedy(runner, "install", asNonBlankText(runner.settings.setupHint) ?? "Set the runner up in this project"),
    };
});
/** The runner rauf was once called Ralph, and kept its files under that name. */
export const checkLegacyLayout = withRunner((runner, { host }) => {
    const runnerName = toEvidenceValue(runner.settings.name);
    if (runner.settings.name !== "rauf") {
        return {
            status: "na",
            detail: "only rauf has an older layout, and it is not the runner",
            evidence: { runnerName },
        };
    }
    const ralphJson = isFile(host, ".ralph.json");
    const ralphDir = isFolder(host, ".ralph");
    const evidence = { runnerName, ralphJson, ralphDir, runnerOnPath: runner.path };
    if (!ralphJson && !ralphDir)
        return { status: "ok", detail: "there is no .ralph.json or .ralph/", evidence };
    const leftovers = [ralphJson && ".ralph.json", ralphDir && ".ralph/"].filter(Boolean);
    return {
        status: "warn",
        detail: `the project still has Ralph's ${leftovers.join(" and ")}`,
        evidence,
        remedy: createProjectRemedy(runner, "migrate", "Move the project to rauf's layout"),
    };
});
export const checkRunnerFilesCurrent = withRunner(async (runner, facts, signal) => {
    const { name, path, value } = await readPrecondition(facts.host, runner);
    if (!value || path === null)
        return describeNotWired({ preconditionFile: path });
    const installedBy = asText(value.installedBy);
    const installedVersion = parsePlainVersion(/^[\w.-]+@(\S+)$/.exec(installedBy?.trim() ?? "")?.[1]);
    const liveVersion = parsePlainVersion((await facts.runnerVersion(runner, signal))?.reported);
    const evidence = { preconditionFile: path, installedBy, installedVersion, liveVersion };
    if (!liveVersion)
        return { status: "na", detail: "the runner's version is not known (see runner-version)", evidence };
    if (installedVersion === liveVersion)
        return { status: "ok", detail: `${name} is from the runner in use, ${liveVersion}`, evidence };
    const areFilesOlder = !installedVersion || isOlderVersion(installedVersion, liveVersion);
    return {
        status: "warn",
        detail: installedVersion
            ? `${name} is from version ${installedVersion}, and the runner is ${liveVersion}`
            : `${name} does not say what wrote it: expected "installedBy": "NAME@X.Y.Z"`,
        evidence,
        remedy: areFilesOlder
            ? createProjectRemedy(runner, "update", "Bring the runner's files up to date")
            : createInstallRemedy(runner),
        location: facts.locate(path),
    };
});
/** Whether the forge config and the runner's profile name the same test command. */
export const checkTestCommandsAgree = withRunner(async (runner, facts) => {
    const testCommand = asNonBlankText((await facts.config()).value.testCommand);
    if (!testCommand)
        return { status: "na", detail: "testCommand is blank (see config-completeness)", evidence: { testCommand } };
    const { name, path, value } = await readPrecondition(facts.host, runner);
    if (!value || path === null)
        return describeNotWired({ testCommand });
    if (!isObject(value.profile))
        return { status: "na", detail: `${name} has no profile`, evidence: { testCommand } };
    const profileTest = asText(asObject(value.profile.commands).test);
    const profileVerify = asText(value.profile.verify);
    const declared = Object.entries({ "commands.test": profileTest, verify: profileVerify }).flatMap(([key, command]) => command === null ? [] : { key, command });
    const matches = declared
        .filter(({ command }) => collapseSpaces(command) === collapseSpaces(testCommand))
        .map(({ key }) => key);
    const evidence = { testCommand, profileTest, profileVerify, matches };
    if (declared.length === 0)
        return { status: "na", detail: `the profile in ${name} runs no tests`, evidence };
    if (matches.length > 0)
        return { status: "ok", detail: `testCommand is profile.${matches[0]} of ${name}`, evidence };
    const profileCommands = declared.map(({ command }) => `"${shortenToLine(command)}"`).join(" and ");
    return {
        status: "warn",
        detail: `testCommand is "${shortenToLine(testCommand)}", but the profile in ${name} runs ${profileCommands}. That may be intended`,
        evidence,
        location: facts.locate(path),
    };
});
/** The file that shows the runner to be set up. Its `value` is undefined where there is none. */
async function readPrecondition(host, { settings }) {
    const name = asNonBlankText(settings.preconditionFile);
    const path = name && getPathRules(host).resolve(host.cwd, name);
    const file = path ? await readJsonFile(host, path) : undefined;
    return {
        name: shortenToLine(name ?? ""),
        path,
        exists: file?.exists ?? false,
        value: file?.exists ? file.value : undefined,
    };
}
function describeNotWired(evidence) {
    return { status: "na", detail: "the project has no precondition file (see runner-wired)", evidence };
}
const collapseSpaces = (command) => command.trim().replace(/\s+/g, " ");

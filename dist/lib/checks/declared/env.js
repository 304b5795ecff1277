import { getErrorMessage } from "../../errors.js";
import { isOnGitHub } from "../../host/env.js";
import { readFileOrEmpty } from "../../host/optional-files.js";
import { isObject, tryParseJson } from "../../parsing/json.js";
import { createRemedy } from "../../report/remedies.js";
import { shortenToLine } from "../../wording/shorten.js";
import { MIB } from "../../wording/units.js";
import { createPatternField, textField } from "./fields.js";
import { defineKind } from "./kind.js";
/** GitHub sends no event larger than 25 MB. */
const MAX_EVENT_BYTES = 25 * MIB;
const WITHHELD = {
    fork: {
        note: "This pull request comes from a fork, and GitHub withholds secrets there",
        advice: "If it is a secret, skip this check on pull requests from forks, along with the steps that need it",
    },
    dependabot: {
        note: "Dependabot started this run, and GitHub withholds Actions secrets there",
        advice: "If it is a secret, also add it under Settings > Secrets and variables > Dependabot",
    },
};
export const envKind = defineKind("env", {
    // The message does not quote the text, which may be a secret that was put where its name belongs.
    env: textField
        .regex(/^[A-Za-z_][\w.()-]*$/, "expected the name of one variable, such as NPM_TOKEN, without $ or a value")
        .describe("The name of a variable that must be set and not blank. Its value is never recorded."),
    matches: createPatternField().optional().describe("A regular expression that the variable's value must match."),
}, ({ env: name, matches }) => ({
    title: name,
    wanted: matches ? "set, and matching its pattern" : "set",
    async probe(host, signal) {
        const value = host.env[name];
        if (typeof value !== "string")
            return describeMissing(host, name, "is not set");
        if (value.trim() === "")
            return describeMissing(host, name, "is empty");
        return matches ? matchValue(host, name, value, matches, signal) : { status: "ok", detail: `${name} is set` };
    },
}));
async function matchValue(host, name, value, matches, signal) {
    const fail = (problem, advice) => ({
        status: "error",
        detail: `${name} is set, but ${problem}`,
        remedy: createRemedy("local-write", advice),
    });
    try {
        // A pattern that matched describes the value, so it is shown only when it did not.
        const passed = { status: "ok", detail: `${name} is set, and matches its pattern` };
        if (await host.match(matches, value, signal))
            return passed;
        return fail(`does not match ${shortenToLine(String(matches), 120)}`, `Correct the value of ${name} where it is set`);
    }
    catch (error) {
        return fail(`its pattern did not finish: ${getErrorMessage(error)}`, "Simplify its pattern");
    }
}
async function describeMissing(host, name, state) {
    const cause = await findWhySecretsAreWithheld(host);
    if (cause) {
        return {
            status: "error",
            detail: `${name} ${state}. ${WITHHELD[cause].note}`,
            evidence: { secretsWithheld: cause },
            remedy: createRemedy("local-write", WITHHELD[cause].advice),
        };
    }
    const where = isOnGitHub(host.env)
        ? "under `env:` of this step or job; a secret must be passed there too"
        : "in the environment";
    const remedy = createRemedy("local-write", `Set ${name} ${where}`);
    return { status: "error", detail: `${name} ${state}`, evidence: null, remedy };
}
async function findWhySecretsAreWithheld(host) {
    const { GITHUB_ACTOR, GITHUB_EVENT_NAME, GITHUB_EVENT_PATH, GITHUB_REPOSITORY } = host.env;
    if (GITHUB_EVENT_NAME === "pull_request_target")
        return undefined;
    const eventText = GITHUB_EVENT_PATH ? await readFileOrEmpty(host, GITHUB_EVENT_PATH, MAX_EVENT_BYTES) : "";
    const event = tryParseJson(eventText);
    const getMember = (path) => path.split(".").reduce((value, key) => (isObject(value) ? value[key] : undefined), event);
    const actor = GITHUB_ACTOR ?? getMember("sender.login") ?? getMember("pull_request.user.login");
    if (actor === "dependabot[bot]")
        return "dependabot";
    // A fork that was deleted leaves null.
    if (getMember("pull_request.head.repo") === null)
        return "fork";
    const head = getMember("pull_request.head.repo.full_name");
    const base = getMember("pull_request.base.repo.full_name") ?? getMember("repository.full_name") ?? GITHUB_REPOSITORY;
    // `fork` alone is also true of a pull request between two branches of a fork, which does get its secrets.
    const isFromFork = head && base ? head !== base : getMember("pull_request.head.repo.fork") === true;
    return isFromFork ? "fork" : undefined;
}

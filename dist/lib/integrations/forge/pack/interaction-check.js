import { getPathRules } from "../../../host/paths.js";
import { getOwn } from "../../../parsing/json.js";
import { createRemedy } from "../../../report/remedies.js";
import { readAncestry } from "./ancestry.js";
import { BUNDLE_MANIFEST } from "./candidates.js";
import { shortenOutput } from "./command.js";
import { readJsonFile } from "./json-file.js";
const MODE_VARIABLE = "FORGE_INTERACTION";
const MODES = ["interactive", "non-interactive"];
/** The coding agents that feature-forge knows. Its report calls an agent a `host`, and the agent's program a `harness`. */
const AGENTS_BY_PROGRAM = {
    claude: "claude",
    pi: "pi",
    codex: "codex",
    copilot: "copilot",
    gemini: "gemini",
    "cursor-agent": "cursor",
};
/** Only these agents' arguments describe the session. Codex, for one, runs tools under a daemon that is older than it. */
const FULLY_SUPPORTED_AGENTS = ["claude", "pi"];
/** Whether a person is there to answer the agent's questions, going by a variable or else by the parent processes. */
export const checkInteractionMode = async (facts) => {
    const variable = facts.host.env[MODE_VARIABLE];
    const declaredMode = MODES.find((mode) => mode === variable?.trim().toLowerCase());
    const variableError = variable && !declaredMode ? `${MODE_VARIABLE} is neither ${MODES.join(" nor ")}` : undefined;
    const ancestry = await readAncestry(facts.host);
    const harness = ancestry.find(({ name }) => getOwn(AGENTS_BY_PROGRAM, name));
    const inferredMode = harness && inferMode(harness);
    let reading;
    let conflict;
    if (declaredMode && inferredMode && declaredMode !== inferredMode) {
        conflict = `${MODE_VARIABLE} says ${declaredMode}, but ${harness.name} was started as ${inferredMode}`;
    }
    else if (declaredMode) {
        reading = { mode: declaredMode, source: "env-stamp" };
    }
    else if (inferredMode) {
        reading = { mode: inferredMode, source: "ancestry" };
    }
    const evidence = {
        mode: reading?.mode ?? "unknown",
        modeSource: reading?.source ?? null,
        // feature-forge numbers an agent's ways of asking a question. Rung 3 means that nobody is there to answer.
        rung: reading?.mode === "non-interactive" ? 3 : null,
        ...(await describeAgent(facts, harness)),
        envVar: MODE_VARIABLE,
        envStamp: variable ? shortenOutput(variable) : null,
        harness: harness?.name ?? null,
        ancestry,
        envStampError: variableError,
        conflict,
    };
    if (reading) {
        const source = reading.source === "env-stamp" ? MODE_VARIABLE : `the arguments of ${harness?.name}`;
        return { status: "ok", detail: `the session is ${reading.mode}, going by ${source}`, evidence };
    }
    if (conflict) {
        const remedy = createRemedy("read-only", `Unset ${MODE_VARIABLE}, or correct the launcher that sets it`);
        return { status: "warn", detail: `${conflict}, so the mode is unknown`, evidence, remedy };
    }
    const remedy = createRemedy("read-only", `Have the launcher set ${MODE_VARIABLE} to ${MODES.join(" or ")}`);
    const cause = variableError ?? `${MODE_VARIABLE} is not set`;
    return { status: "na", detail: `the mode is unknown: ${cause}, and no parent process shows it`, evidence, remedy };
};
async function describeAgent(facts, harness) {
    const bundleAgent = await readBundleAgent(facts);
    const agent = bundleAgent ?? getOwn(AGENTS_BY_PROGRAM, harness?.name ?? "");
    if (!agent)
        return { host: null, hostArg: null, hostSource: null };
    return {
        host: agent,
        hostArg: FULLY_SUPPORTED_AGENTS.includes(agent) ? agent : "generic",
        hostSource: bundleAgent ? "bundle" : "ancestry",
    };
}
function inferMode({ name, flags, replyFlags, hasArgs }) {
    // No arguments proves nothing: Pi overwrites its own with a title.
    if (!FULLY_SUPPORTED_AGENTS.includes(name) || !hasArgs)
        return undefined;
    if (flags.length === 0)
        return "interactive";
    return replyFlags.length === 0 ? "non-interactive" : undefined;
}
/** The agent that the bundle was built for. */
async function readBundleAgent({ host, install }) {
    const { bundle } = install();
    if (bundle === undefined)
        return undefined;
    const { agent } = (await readJsonFile(host, getPathRules(host).join(bundle, BUNDLE_MANIFEST))).value;
    return Object.values(AGENTS_BY_PROGRAM).find((name) => name === agent);
}

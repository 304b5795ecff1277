import { getErrorMessage } from "../../../errors.js";
import { isFile, isFolder } from "../../../host/optional-files.js";
import { getPathRules } from "../../../host/paths.js";
import { asObject, getOwn } from "../../../parsing/json.js";
import { STAGES } from "../contract.js";
import { readJsonFile } from "./json-file.js";
import { asText } from "./json-values.js";
const STATE_FILE = ".pipeline-state.json";
/** The entry that records the verification of each of the first five stages. */
const VERIFICATIONS = ["prd", "tech", "specs", "backlog", "impl"].map((name) => `forge-verify-${name}`);
const VERIFY_STATES = {
    passed: "stale",
    "findings-applied": "stale",
    "findings-reported": "failing",
    "auto-verify-pending": "auto-pending",
    skipped: "skipped",
};
const ISO_TIME = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)(Z|[+-]\d\d:?\d\d)?)?$/;
export async function scanFeatures(host, specsDir, backlogDir) {
    const { join } = getPathRules(host);
    const counts = { active: 0, paused: 0, abandoned: 0 };
    let folders;
    try {
        folders = findFeatureFolders(host, specsDir);
    }
    catch (error) {
        return { counts, features: [], error: getErrorMessage(error) };
    }
    const active = [];
    for (const { name, epic, folder } of folders) {
        const { value: state } = await readJsonFile(host, join(folder, STATE_FILE));
        const { pipelineStatus = "active" } = state;
        if (pipelineStatus === "paused" || pipelineStatus === "abandoned")
            counts[pipelineStatus]++;
        if (pipelineStatus !== "active")
            continue;
        const backlogPath = join(backlogDir ? join(backlogDir, name) : folder, "backlog.json");
        const feature = { name, epic, ...readProgress(state), backlogPath, backlogExists: isFile(host, backlogPath) };
        active.push({ feature, updatedMs: parseTime(state.updatedAt) });
    }
    return {
        counts: { ...counts, active: active.length },
        features: active.sort((a, b) => b.updatedMs - a.updatedMs).map(({ feature }) => feature),
    };
}
/** Each folder with a state file, in the specs folder or one level down in an epic. */
function findFeatureFolders(host, specsDir) {
    const listChildren = (parent, epic) => (isFolder(host, parent) ? host.list(parent) : []).map((name) => {
        return { name, epic, folder: getPathRules(host).join(parent, name) };
    });
    return listChildren(specsDir, null)
        .flatMap((top) => [top, ...listChildren(top.folder, top.name)])
        .filter(({ folder }) => isFile(host, getPathRules(host).join(folder, STATE_FILE)));
}
function readProgress(state) {
    const getStage = (name) => asObject(asObject(state.stages)[name]);
    const isFinished = (stage) => getStage(stage).status === "complete" || getStage(stage).status === "skipped";
    const nextStage = STAGES.find((stage) => !isFinished(stage)) ?? null;
    const lastFinished = STAGES.slice(0, VERIFICATIONS.length).findLastIndex(isFinished);
    const stage = STAGES[lastFinished];
    const verification = VERIFICATIONS[lastFinished];
    return {
        currentStage: asText(state.currentStage) || (nextStage ?? "complete"),
        nextStage,
        verifyState: stage && verification ? getVerifyState(getStage(stage), getStage(verification)) : "none",
        stateBranch: asText(state.branch),
    };
}
function getVerifyState({ version }, { status, verifiedStageVersion }) {
    if (status === "passed" && Number.isInteger(version) && version === verifiedStageVersion)
        return "fresh";
    return getOwn(VERIFY_STATES, asText(status) ?? "") ?? "never";
}
/** A time without a zone is UTC, and a value that is not a time sorts as the oldest. */
function parseTime(value) {
    const [, day, time = "00:00", zone = "Z"] = ISO_TIME.exec(asText(value) ?? "") ?? [];
    const parsed = day ? Date.parse(`${day}T${time}${zone}`) : Number.NaN;
    return Number.isNaN(parsed) ? Number.MIN_SAFE_INTEGER : parsed;
}

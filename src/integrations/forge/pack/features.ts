import { getErrorMessage } from "../../../errors.js";
import { getPathRules } from "../../../host/paths.js";
import type { Host } from "../../../host/types.js";
import { getOwn, type JsonObject } from "../../../parsing/json.js";
import { STAGES } from "../registry.js";
import { isFile, isFolder, objectOf, readJsonFile, textOf } from "./json-file.js";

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

export interface Scan {
  counts: Record<"active" | "paused" | "abandoned", number>;
  /** The active ones, the last updated first. */
  features: ScannedFeature[];
  error?: string;
}

export interface ScannedFeature {
  name: string;
  epic: string | null;
  currentStage: string;
  nextStage: string | null;
  verifyState: string;
  stateBranch: string | null;
  backlogPath: string;
  backlogExists: boolean;
}

type Place = Pick<ScannedFeature, "name" | "epic"> & { folder: string };

export async function scanFeatures(host: Host, specsDir: string, backlogDir: string | null): Promise<Scan> {
  const { join } = getPathRules(host);
  const counts = { active: 0, paused: 0, abandoned: 0 };
  let places: Place[];
  try {
    places = findPlaces(host, specsDir);
  } catch (error) {
    return { counts, features: [], error: getErrorMessage(error) };
  }
  const active: { feature: ScannedFeature; updated: number }[] = [];
  for (const { name, epic, folder } of places) {
    const { value: state } = await readJsonFile(host, join(folder, STATE_FILE));
    const { pipelineStatus = "active" } = state;
    if (pipelineStatus === "paused" || pipelineStatus === "abandoned") counts[pipelineStatus]++;
    if (pipelineStatus !== "active") continue;
    const backlogPath = join(backlogDir ? join(backlogDir, name) : folder, "backlog.json");
    const feature = { name, epic, ...progressOf(state), backlogPath, backlogExists: isFile(host, backlogPath) };
    active.push({ feature, updated: timeOf(state.updatedAt) });
  }
  return {
    counts: { ...counts, active: active.length },
    features: active.sort((a, b) => b.updated - a.updated).map(({ feature }) => feature),
  };
}

/** Each folder with a state file, in the specs folder or one level down in an epic. */
function findPlaces(host: Host, specsDir: string): Place[] {
  const inside = (parent: string, epic: string | null): Place[] =>
    (isFolder(host, parent) ? host.list(parent) : []).map((name) => {
      return { name, epic, folder: getPathRules(host).join(parent, name) };
    });
  return inside(specsDir, null)
    .flatMap((top) => [top, ...inside(top.folder, top.name)])
    .filter(({ folder }) => isFile(host, getPathRules(host).join(folder, STATE_FILE)));
}

function progressOf(state: JsonObject) {
  const entry = (name: string) => objectOf(objectOf(state.stages)[name]);
  const isFinished = (stage: string) => entry(stage).status === "complete" || entry(stage).status === "skipped";
  const nextStage = STAGES.find((stage) => !isFinished(stage)) ?? null;
  const last = STAGES.slice(0, VERIFICATIONS.length).findLastIndex(isFinished);
  const [stage, verification] = [STAGES[last], VERIFICATIONS[last]];
  return {
    currentStage: textOf(state.currentStage) || (nextStage ?? "complete"),
    nextStage,
    verifyState: stage && verification ? verifyStateOf(entry(stage), entry(verification)) : "none",
    stateBranch: textOf(state.branch),
  };
}

function verifyStateOf({ version }: JsonObject, { status, verifiedStageVersion }: JsonObject): string {
  if (status === "passed" && Number.isInteger(version) && version === verifiedStageVersion) return "fresh";
  return getOwn(VERIFY_STATES, textOf(status) ?? "") ?? "never";
}

/** A time without a zone is UTC, and what is no time is older than any. */
function timeOf(value: unknown): number {
  const [, day, time = "00:00", zone = "Z"] = ISO_TIME.exec(textOf(value) ?? "") ?? [];
  const parsed = day ? Date.parse(`${day}T${time}${zone}`) : Number.NaN;
  return Number.isNaN(parsed) ? Number.MIN_SAFE_INTEGER : parsed;
}

// An artifact is named PREFIX-SLUG-LLLLLLUUUUUU[-PHASE]-ATTEMPT. L is a hash of the label, and U of the job, matrix and
// step. Later releases look for these names in earlier runs, so the scheme is permanent.
import { createHash, randomUUID } from "node:crypto";
import type { JsonObject } from "../parsing/json.js";
import { toId } from "../report/ids.js";

/** What tells one use of the action from every other. */
export interface StepIdentity {
  artifactPrefix: string;
  workflow: string | undefined;
  job: string | undefined;
  matrix: JsonObject;
  /** The step's id, or the name that the runner made up for it. */
  stepId: string | undefined;
  attempt: number;
}

/** What an artifact holds, if it is not a leg's report: a merged report, or the explanation of a failed job. */
export type ArtifactPhase = "merged" | "post";

export interface ArtifactNameParts {
  /** The same for one use of the action in one leg, in every attempt and run. */
  use: string;
  /** The same for every use under one label. */
  leg: string;
  phase: ArtifactPhase | undefined;
  attempt: number;
}

export interface NamingOptions {
  phase?: ArtifactPhase;
  /** Gives a name that no other use can have. Two calls of one reusable workflow, for example, look alike. */
  isRandom?: boolean;
}

export function makeArtifactName(step: StepIdentity, label: string, { phase, isRandom }: NamingOptions = {}): string {
  const useHash = hashJson(isRandom ? randomUUID() : listIdentifiers(step, label), 6);
  const parts = [step.artifactPrefix, toId(label).slice(0, 80), hashJson(label, 6) + useHash, phase, step.attempt];
  return parts.filter((part) => part !== undefined).join("-");
}

/** Undefined for a name that ci-doctor did not give. */
export function parseArtifactName(name: string): ArtifactNameParts | undefined {
  const match = /^(.+-[\da-f]{6})([\da-f]{6})(?:-(merged|post))?-(\d{1,6})$/s.exec(name);
  if (!match) return undefined;
  const [, leg = "", useHash, phase, attempt] = match;
  return { leg, use: leg + useHash, phase: phase as ArtifactPhase | undefined, attempt: Number(attempt) };
}

/** Whether the report of `label` was uploaded under this very prefix: `doctor` is also the start of `doctor-lint`. */
export function isNamedWithPrefix(name: string, artifactPrefix: string, label: string): boolean {
  return name.startsWith(`${artifactPrefix}-${toId(label).slice(0, 80)}-${hashJson(label, 6)}`);
}

/** The first line of this use's comment. Each workflow, leg and step has its own. */
export function makeCommentMarker(step: StepIdentity, label: string): string {
  return `<!-- ci-doctor ${hashJson([step.workflow, listIdentifiers(step, label)], 16)} -->`;
}

function listIdentifiers({ job, matrix, stepId }: StepIdentity, label: string): unknown[] {
  return [label, job, matrix, stepId];
}

function hashJson(value: unknown, length: number): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, length);
}

// An artifact is named PREFIX-SLUG-LLLLLLUUUUUU-ATTEMPT: L is a hash of the label, and U of the job, matrix and step.
// Later releases look for these names in earlier runs, so the scheme is permanent.
import { createHash, randomUUID } from "node:crypto";
import { toId } from "../report/ids.js";
import type { Step } from "./step.js";

type Naming = Pick<Step, "artifactPrefix" | "matrix">;

export interface ParsedName {
  /** The same for one use of the action in one leg, in every attempt and run. */
  use: string;
  /** The same for every use under one label. */
  leg: string;
  attempt: number;
  merged: boolean;
}

/** With `unique`, a name that no other use can have, for when two look alike, as in two calls of one reusable workflow. */
export function makeArtifactName(
  step: Naming,
  label: string,
  { merged = false, unique = false, attempt = thisAttempt() } = {},
): string {
  const use = hash(unique ? randomUUID() : identity(step, label), 6);
  return `${step.artifactPrefix}-${toId(label).slice(0, 80)}-${hash(label, 6)}${use}${merged ? "-merged" : ""}-${attempt}`;
}

/** Undefined for a name that we did not give. */
export function parseArtifactName(name: string): ParsedName | undefined {
  const [, leg, use, merged, attempt] = /^(.+-[\da-f]{6})([\da-f]{6})(-merged)?-(\d{1,6})$/s.exec(name) ?? [];
  return leg === undefined
    ? undefined
    : { leg, use: leg + use, attempt: Number(attempt), merged: merged !== undefined };
}

/** The first line of this use's comment. Each workflow, leg and step has its own. */
export function makeCommentMarker(step: Naming, label: string): string {
  return `<!-- ci-doctor ${hash([process.env.GITHUB_WORKFLOW, identity(step, label)], 16)} -->`;
}

const identity = ({ matrix }: Naming, label: string) => [
  label,
  process.env.GITHUB_JOB,
  matrix,
  process.env.GITHUB_ACTION,
];
const hash = (value: unknown, length: number) =>
  createHash("sha256").update(JSON.stringify(value)).digest("hex").slice(0, length);
const thisAttempt = () => Number.parseInt(process.env.GITHUB_RUN_ATTEMPT ?? "", 10) || 1;

import type { Host } from "../../../host/types.js";
import type { JobSteps, StepContext } from "./types.js";

export type * from "./types.js";

/** What the steps after this one ask of the machine. Never rejects: what cannot be followed has a reason. */
export async function readJobSteps(host: Host, _context: StepContext): Promise<JobSteps> {
  if (!host.env.GITHUB_JOB) return { readable: false, reason: "this is not a GitHub job" };
  return { readable: false, reason: "this version does not follow a job's steps" };
}

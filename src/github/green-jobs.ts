import { canSearchOlderRuns, type GreenRuns } from "./green-runs.js";
import { listJobPages } from "./jobs.js";
import { type ApiAccess, callApi } from "./rest.js";

/** A job that passed in a green run. */
export interface GreenJob {
  jobId: number;
  runId: number;
  /** The run's head commit. */
  commit: string;
  /** The run's page. */
  url: string;
}

export interface GreenJobs {
  jobsByName: Map<string, GreenJob>;
  /** Why a name that was asked for is not among them. */
  missReason: string;
}

/** For each name, that job in the newest successful run that did not skip it. */
export function findGreenJobs(access: ApiAccess, greenRuns: GreenRuns, names: readonly string[]): Promise<GreenJobs> {
  return callApi(access, "actions: read", async (api, repository) => {
    const wantedNames = new Set(names);
    const found: GreenJobs = { jobsByName: new Map(), missReason: greenRuns.noRunReason };
    for await (const run of greenRuns.iterate(api, repository)) {
      found.missReason = "the last green runs have no job of this name that passed";
      for await (const jobs of listJobPages(api, repository, run.id, "latest")) {
        for (const { id, name, conclusion } of jobs) {
          if (conclusion !== "success" || !wantedNames.delete(name)) continue;
          found.jobsByName.set(name, { jobId: id, runId: run.id, commit: run.head_sha, url: run.html_url });
        }
        if (wantedNames.size === 0) return found;
      }
      if (!canSearchOlderRuns(access.budget)) break;
    }
    return found;
  });
}

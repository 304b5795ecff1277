import type { WholeJob } from "../../checks/needs/workflow/index.js";
import { groupBy } from "../../group-by.js";

export interface StarterService {
  name: string;
  port: number;
  jobs: string[];
}

/** The ids of the jobs that pass `test`. A config names a job by its id alone, so all jobs with that id must pass. */
export function listJobIds(jobs: readonly WholeJob[], test: (job: WholeJob) => boolean): string[] {
  const validJobs = jobs.filter(({ id }) => /^[A-Za-z_][\w-]*$/.test(id));
  return [...groupBy(validJobs, ({ id }) => id)].filter(([, namesakes]) => namesakes.every(test)).map(([id]) => id);
}

/** One entry for each port that a service of some job publishes. */
export function listServices(jobs: readonly WholeJob[]): StarterService[] {
  const byPort = groupBy(
    jobs.flatMap(({ services }) => services),
    ({ port }) => port,
  );
  return [...byPort].map(([port, [first]]) => ({
    name: first?.name ?? "",
    port,
    jobs: listJobIds(jobs, ({ services }) => services.some((service) => service.port === port)),
  }));
}

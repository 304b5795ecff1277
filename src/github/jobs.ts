import { type Api, type ApiAccess, callApi, type Repository, takePages } from "./rest.js";
import type { RunAddress } from "./run-url.js";

const MAX_JOB_PAGES = 30;
/** A page of 100 jobs with their steps can take GitHub seconds. */
const LIST_LIMIT_MS = 60_000;

export type Job = Awaited<ReturnType<Api["rest"]["actions"]["getJobForWorkflowRun"]>>["data"];

/** A run's jobs, page by page. `attempt` is a number, the `latest` attempt of each job, or `all` attempts. */
export function listJobPages(
  api: Api,
  repository: Repository,
  runId: number,
  attempt: number | "latest" | "all",
): AsyncGenerator<Job[]> {
  const { listJobsForWorkflowRun, listJobsForWorkflowRunAttempt } = api.rest.actions;
  const query = { ...repository, run_id: runId, per_page: 100 };
  const pages =
    typeof attempt === "number"
      ? api.paginate.iterator(listJobsForWorkflowRunAttempt, { ...query, attempt_number: attempt })
      : api.paginate.iterator(listJobsForWorkflowRun, { ...query, filter: attempt });
  return takePages(pages, MAX_JOB_PAGES);
}

/** The jobs of a run, or the one job, that an address names. */
export function listJobs(access: ApiAccess, { runId, attempt, jobId }: RunAddress): Promise<Job[]> {
  return callApi({ ...access, limitMs: access.limitMs ?? LIST_LIMIT_MS }, "actions: read", async (api, repository) => {
    const jobs: Job[] = [];
    const attempts = jobId === undefined ? (attempt ?? "latest") : "all";
    for await (const page of listJobPages(api, repository, runId, attempts)) {
      const namedJob = page.find(({ id }) => id === jobId);
      if (namedJob) return [namedJob];
      jobs.push(...page);
    }
    if (jobId !== undefined) throw new Error(`it has no job ${jobId}`);
    return jobs;
  });
}

/** The errors that GitHub shows above a job. They are the only word of a time limit or a lost runner. */
export function fetchErrorAnnotations(access: ApiAccess, job: Job): Promise<string[]> {
  return callApi(access, "checks: read", async (api, repository) => {
    // A job is a check run of the same id.
    const { data } = await api.rest.checks.listAnnotations({ ...repository, check_run_id: job.id, per_page: 100 });
    const errors = data.filter(({ annotation_level: level }) => level !== "warning" && level !== "notice");
    return errors.flatMap(({ message }) => message ?? []);
  });
}

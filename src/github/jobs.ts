import { type Api, type Repository, takePages } from "./rest.js";

const MAX_JOB_PAGES = 30;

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

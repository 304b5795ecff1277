import type { WorkflowRun } from "./green-runs.js";
import { type ApiAccess, callApi } from "./rest.js";

const MERGE_QUEUE_BRANCH = /^gh-readonly-queue\/(.+)\/pr-\d+-[\da-f]+$/;

export interface PullRequest {
  number: number;
  baseBranch: string | undefined;
}

export function fetchRun(access: ApiAccess, runId: number): Promise<WorkflowRun> {
  return callApi(access, "actions: read", async (api, repository) => {
    return (await api.rest.actions.getWorkflowRun({ ...repository, run_id: runId })).data;
  });
}

/** The pull request that a run was for. */
export async function findPullRequest(access: ApiAccess, run: WorkflowRun): Promise<PullRequest | undefined> {
  // The list may also hold other repositories' pull requests that start from this branch.
  const listed = run.pull_requests?.find(
    ({ base }) => !base?.repo || !run.repository?.id || base.repo.id === run.repository.id,
  );
  if (listed) return { number: listed.number, baseBranch: listed.base?.ref };
  const headOwner = run.head_repository?.full_name?.split("/")[0];
  if (!isPullRequestRun(run) || !headOwner) return undefined;

  // GitHub leaves the list empty for a pull request from a fork.
  return callApi(access, "pull-requests: read", async (api, repository) => {
    const { data } = await api.rest.pulls.list({
      ...repository,
      head: `${headOwner}:${run.head_branch}`,
      state: "all",
    });
    const pull = data.find(({ head }) => head.sha === run.head_sha);
    return pull && { number: pull.number, baseBranch: pull.base.ref };
  });
}

/** The branch whose green runs a run is compared with: the one that it would be merged into, or else its own. */
export async function findBaseBranch(access: ApiAccess, run: WorkflowRun): Promise<string> {
  const ownBranch = run.head_branch ?? "";
  if (!isPullRequestRun(run)) return MERGE_QUEUE_BRANCH.exec(ownBranch)?.[1] ?? ownBranch;
  const pull = await findPullRequest(access, run).catch(() => undefined);
  // Only the run in an event names the default branch.
  return pull?.baseBranch ?? (run.repository?.default_branch || ownBranch);
}

function isPullRequestRun({ event }: WorkflowRun): boolean {
  return event === "pull_request" || event === "pull_request_target";
}

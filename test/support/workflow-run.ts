// A stand-in for GitHub's record of run 100, which failed, and run 90, which is green. Logs are on a second server.
import { paged, serve } from "./github.js";
import { greenLog } from "./job-logs.js";

const repository = { id: 1, full_name: "example/app" };

export const workflowRun = (id, rest = {}) => ({
  id,
  run_attempt: 1,
  workflow_id: 55,
  event: "push",
  conclusion: id === 90 ? "success" : "failure",
  head_branch: "main",
  head_sha: "a".repeat(40),
  html_url: `https://github.com/example/app/actions/runs/${id}`,
  repository,
  head_repository: repository,
  pull_requests: [],
  ...rest,
});

/** A job is `{ name, conclusion, log, annotations }`, and its id is 1000 plus its place. `fault` may answer a request first. */
export async function serveRun(givenJobs, { fault = (_request) => undefined, greenBranch = "main" } = {}) {
  const failed = givenJobs.map((job, index) => ({ id: 1000 + index, conclusion: "failure", steps: [], ...job }));
  const green = failed.map(({ id, name }) => ({ id: id + 1000, name, conclusion: "success", log: greenLog(name) }));
  const findJob = (id) => [...failed, ...green].find((job) => job.id === Number(id));
  const storage = await serve(({ url }) => {
    const { log } = findJob(url.pathname.slice(1));
    return log === "never" ? log : { bytes: log };
  });

  function answer(request) {
    const match = (pattern) => pattern.exec(request.url.pathname)?.[1];
    const runId = match(/runs\/(\d+)(\/attempts\/\d)?\/jobs$/);
    const jobs = (runId === "90" ? green : failed).map(({ log: _, annotations: __, ...job }) => job);
    if (runId) return paged(request, jobs, (page, total_count) => ({ total_count, jobs: page }));
    if (match(/runs\/(100)$/)) return { json: workflowRun(100) };
    if (match(/workflows\/(55)\/runs$/))
      return { json: { workflow_runs: [workflowRun(90, { head_branch: greenBranch })] } };
    const logged = findJob(match(/jobs\/(\d+)\/logs$/));
    if (logged?.log) return { status: 302, headers: { location: `${storage.url}/${logged.id}?sig=hidden` } };
    const annotated = findJob(match(/check-runs\/(\d+)\/annotations$/));
    return (
      annotated && { json: (annotated.annotations ?? []).map((message) => ({ annotation_level: "failure", message })) }
    );
  }

  const api = await serve((request) => fault(request) ?? answer(request));
  return { api, storage, env: { GITHUB_API_URL: api.url } };
}

import { DoctorError } from "../errors.js";
import type { Env } from "../host/types.js";
import { shortenToLine } from "../wording/shorten.js";

const GITHUB_API_URL = "https://api.github.com";
const GITHUB_HOSTS = ["github.com", "www.github.com"];
const RUN_PATH =
  /^\/([\w.-]+)\/([\w.-]+)\/actions\/runs\/(\d{1,15})(?:\/attempts\/(\d{1,6}))?(?:\/job\/(\d{1,15}))?\/?$/;

/** A run, or one job of it, and the API that knows it. */
export interface RunAddress {
  apiUrl: string;
  repository: { owner: string; repo: string };
  runId: number;
  /** Without it, the latest attempt of each job. */
  attempt?: number;
  jobId?: number;
}

export function isUrl(text: string): boolean {
  return /^https?:\/\//i.test(text);
}

/** Reads the address of a run's or job's page. Its host is never called: the API is GITHUB_API_URL or GitHub's own. */
export function parseRunUrl(text: string, env: Env): RunAddress {
  const createError = (problem: string) =>
    new DoctorError("E_USAGE", `Cannot explain ${shortenToLine(text)}: ${problem}.`);
  const url = URL.canParse(text) ? new URL(text) : undefined;
  const [, owner, repo, runId, attempt, jobId] = RUN_PATH.exec(url?.pathname ?? "") ?? [];
  if (!url || !owner || !repo) {
    throw createError(
      "it is not the page of a run or a job, such as https://github.com/OWNER/REPO/actions/runs/123. Save any other log and name the file",
    );
  }
  const apiUrl = env.GITHUB_API_URL?.replace(/\/$/, "") || GITHUB_API_URL;
  // An Enterprise Server has its API on its own host, and a tenant of ghe.com on a subdomain.
  const apiServer = getHost(apiUrl)?.replace(/^api\./, "");
  if (![...GITHUB_HOSTS, apiServer].includes(url.host)) {
    throw createError(`${url.host} is not GitHub. For an Enterprise Server, set GITHUB_API_URL to its API`);
  }
  const toNumber = (digits: string | undefined) => (digits === undefined ? undefined : Number(digits));
  return {
    apiUrl,
    repository: { owner, repo },
    runId: Number(runId),
    attempt: toNumber(attempt),
    jobId: toNumber(jobId),
  };
}

function getHost(url: string): string | undefined {
  return URL.canParse(url) ? new URL(url).host : undefined;
}

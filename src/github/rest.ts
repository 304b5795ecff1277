import { context, getOctokit } from "@actions/github";
import { getErrorMessage } from "../errors.js";
import { isObject } from "../parsing/json.js";
import { shortenToLine } from "../wording/shorten.js";
import type { Step } from "./step.js";
import { runWithinLimit } from "./time-limit.js";

/** For all the requests of one errand together. */
const ERRAND_MS = 12_000;

export type Api = ReturnType<typeof getOctokit>;
export type Repo = typeof context.repo;

/** Runs requests against this repository, within a time limit. Rejects with a cause in words, which names `permission` if that may be it. */
export function withApi<T>(step: Step, permission: string, errand: (api: Api, repo: Repo) => Promise<T>): Promise<T> {
  return runWithinLimit(ERRAND_MS, step.signal, async (signal) => {
    if (!step.token) throw new Error('the input "token" is empty');
    // The client would print what a server says about deprecation.
    const api = getOctokit(step.token, { log: { debug() {}, info() {}, warn() {}, error() {} } });
    api.hook.before("request", (options) => {
      options.request = { ...options.request, signal };
    });
    return errand(api, context.repo).catch((error) => Promise.reject(new Error(explain(error, permission))));
  });
}

export const statusOf = (error: unknown) =>
  isObject(error) && isObject(error.response) ? Number(error.status) : undefined;

/** The data of each page of a listing, up to `most` pages. The next is asked for only when it is wanted. */
export async function* pages<T>(
  most: number,
  list: (page: number) => Promise<{ data: T; headers: { link?: string } }>,
) {
  for (let page = 1; page <= most; page++) {
    const { data, headers } = await list(page);
    yield data;
    if (!headers.link?.includes('rel="next"')) return;
  }
}

function explain(error: unknown, permission: string): string {
  const status = statusOf(error);
  const said = shortenToLine(getErrorMessage(error).replace(/ - https:\S+$/, ""), 200);
  if (status === undefined)
    return error instanceof TypeError ? `the answer was not what GitHub's API gives (${said})` : said;
  const answer = `GitHub answered ${status}: ${said}`;
  if (status === 429 || (status === 403 && isRateLimited(error)))
    return `the API's rate limit has been reached (${answer})`;
  if (status === 401) return `the token is not valid (${answer})`;
  if (status === 403 && !/\b(locked|archived)\b/i.test(said))
    return `the token needs the permission "${permission}" (${answer})`;
  // A private repository answers 404 to a token that may not look.
  if (status === 404) return `it was not found, or the token lacks the permission "${permission}" (${answer})`;
  return answer;
}

function isRateLimited(error: unknown): boolean {
  const headers =
    isObject(error) && isObject(error.response) && isObject(error.response.headers) ? error.response.headers : {};
  return (
    headers["x-ratelimit-remaining"] === "0" || "retry-after" in headers || /rate limit/i.test(getErrorMessage(error))
  );
}

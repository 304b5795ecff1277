import { getOctokit } from "@actions/github";
import { getErrorMessage } from "../errors.js";
import { isObject } from "../parsing/json.js";
import { shortenToLine } from "../wording/shorten.js";
import { runWithinLimit } from "./time-limit.js";

const DEFAULT_LIMIT_MS = 12_000;
/** The client would otherwise print what a server says about deprecation. */
const SILENT_LOG = { debug() {}, info() {}, warn() {}, error() {} };

export type Api = ReturnType<typeof getOctokit>;
export type Repository = { owner: string; repo: string };

/** What it takes to call GitHub's REST API about one repository. */
export interface ApiAccess {
  apiUrl: string;
  token: string | undefined;
  repository: Repository;
  signal: AbortSignal;
  /** The limit for all the requests of one `callApi` together. */
  limitMs?: number;
}

/** Runs `sendRequests` within a time limit. A failure's message names `permission` if the token may lack it. */
export function callApi<T>(
  { apiUrl, token, repository, signal, limitMs = DEFAULT_LIMIT_MS }: ApiAccess,
  permission: string,
  sendRequests: (api: Api, repository: Repository) => Promise<T>,
): Promise<T> {
  return runWithinLimit(limitMs, signal, async (limitedSignal) => {
    if (!token) throw new Error('the input "token" is empty');
    const api = getOctokit(token, { baseUrl: apiUrl, log: SILENT_LOG });
    api.hook.before("request", (options) => {
      options.request = { ...options.request, signal: limitedSignal };
    });
    try {
      return await sendRequests(api, repository);
    } catch (error) {
      throw new Error(describeApiError(error, permission));
    }
  });
}

/** The HTTP status of a failed request. Undefined if no answer came. */
export function getHttpStatus(error: unknown): number | undefined {
  return isObject(error) && isObject(error.response) ? Number(error.status) : undefined;
}

function describeApiError(error: unknown, permission: string): string {
  const status = getHttpStatus(error);
  const message = shortenToLine(getErrorMessage(error).replace(/ - https:\S+$/, ""), 200);
  if (status === undefined) {
    return error instanceof TypeError ? `the answer was not what GitHub's API gives (${message})` : message;
  }
  const answer = `GitHub answered ${status}: ${message}`;
  if (status === 429 || (status === 403 && isRateLimited(error))) {
    return `the API's rate limit has been reached (${answer})`;
  }
  if (status === 401) return `the token is not valid (${answer})`;
  if (status === 403 && !/\b(locked|archived)\b/i.test(message)) {
    return `the token needs the permission "${permission}" (${answer})`;
  }
  // A private repository answers 404 to a token that may not look.
  if (status === 404) return `it was not found, or the token lacks the permission "${permission}" (${answer})`;
  return answer;
}

function isRateLimited(error: unknown): boolean {
  if (/rate limit/i.test(getErrorMessage(error))) return true;
  if (!isObject(error) || !isObject(error.response) || !isObject(error.response.headers)) return false;
  const { headers } = error.response;
  return headers["x-ratelimit-remaining"] === "0" || "retry-after" in headers;
}

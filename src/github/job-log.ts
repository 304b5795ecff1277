import { decodeStream } from "../host/text-stream.js";
import { type Api, type ApiAccess, callApi, DEFAULT_LIMIT_MS, getHttpStatus } from "./rest.js";
import { runWithinLimit } from "./time-limit.js";

/** The job never started, its runner was lost, or its log has expired. */
const NO_LOG_STATUSES = [404, 410];

type ByteStream = ReadableStream<Uint8Array>;

/** The log of a job that has ended, as it arrives. Undefined if GitHub has none. Rejects with a readable message. */
export async function downloadJobLog(access: ApiAccess, jobId: number): Promise<AsyncIterable<string> | undefined> {
  const body = await callApi(access, "actions: read", async (api, repository) => {
    // The redirect is followed by hand, so that the token stays behind even if the storage is on the API's own host.
    const request = { redirect: "manual" as const, parseSuccessResponseBody: false };
    try {
      const { headers, data } = await api.rest.actions.downloadJobLogsForWorkflowRun({
        ...repository,
        job_id: jobId,
        request,
      });
      if (!headers.location) return data as ByteStream | null;
      await (data as ByteStream | null)?.cancel();
      return await fetchFromStorage(api, headers.location, access.signal);
    } catch (error) {
      if (NO_LOG_STATUSES.includes(getHttpStatus(error) ?? 0)) return undefined;
      throw error;
    }
  });
  return body ? decodeStream(readUntilStalled(body, access)) : undefined;
}

async function fetchFromStorage(api: Api, url: string, signal: AbortSignal): Promise<ByteStream | null> {
  // The client's own `fetch` knows the runner's proxy, and adds no header.
  const fetchThroughProxy: typeof fetch = api.request.endpoint.DEFAULTS.request?.fetch ?? fetch;
  const response = await fetchThroughProxy(url, { signal }).catch(() => {
    // The client's message may quote the address, which is signed.
    throw new Error("GitHub's storage for logs could not be reached");
  });
  if (response.ok) return response.body;
  await response.body?.cancel();
  if (NO_LOG_STATUSES.includes(response.status)) return null;
  throw new Error(`GitHub's storage for logs answered ${response.status}`);
}

/** A long log may take any time, so the limit is on each wait for more of it. */
async function* readUntilStalled(body: ByteStream, { signal, limitMs = DEFAULT_LIMIT_MS }: ApiAccess) {
  const reader = body.getReader();
  const readMore = () =>
    reader.read().catch(() => {
      throw new Error("its download was cut off");
    });
  try {
    while (true) {
      const { done, value } = await runWithinLimit(limitMs, signal, readMore);
      if (done) return;
      yield value;
    }
  } finally {
    await reader.cancel().catch(() => {});
  }
}

import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import type { LookupFunction } from "node:net";
import { unescape as percentDecode } from "node:querystring";
import { pipeline, type Readable } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { getErrorCode, getErrorMessage } from "../errors.js";
import { shortenToLine } from "../wording/shorten.js";
import { OUTPUT_LIMIT } from "./capture.js";
import { decodeText } from "./decode.js";
import { addressesOf, networkFailure } from "./network.js";
import type { HttpReply } from "./types.js";

const MOST_REDIRECTS = 10;
const REDIRECTS = [301, 302, 303, 307, 308];
const HEADERS = { accept: "application/json, */*;q=0.8", "accept-encoding": "identity", "user-agent": "ci-doctor" };
/** Node gives up on each address but the last after 250 ms, which a distant host can exceed. */
const EVERY_ADDRESS = { autoSelectFamily: true, autoSelectFamilyAttemptTimeout: 2000 };

/** A GET that follows redirects. Credentials in `url` are sent as basic authentication, and only to its own origin. */
export async function httpGet(url: string, signal: AbortSignal): Promise<HttpReply> {
  const first = new URL(url);
  const login = first.username || first.password ? percentDecode(`${first.username}:${first.password}`) : undefined;
  let target = withoutLogin(first);
  for (let redirects = 0; ; redirects++) {
    // The query of a redirect often holds a signature or a session.
    const redirectedTo = redirects > 0 ? shortenToLine(target.origin + target.pathname, 200) : undefined;
    let response: IncomingMessage | undefined;
    let location: string | undefined;
    try {
      response = await send(target, target.origin === first.origin ? login : undefined, signal);
      const status = response.statusCode ?? 0;
      location = REDIRECTS.includes(status) ? response.headers.location : undefined;
      if (location === undefined) return { status, ...(await readBody(response, signal)), redirectedTo };
    } catch (error) {
      const cause = signal.aborted ? getErrorMessage(signal.reason) : networkFailure(error);
      const stage = response ? `it answered ${response.statusCode}, but its body did not end` : "there was no answer";
      const where = redirectedTo ? `after a redirect to ${redirectedTo}, ` : "";
      throw new Error(where + (response || signal.aborted ? `${stage}: ${cause}` : cause));
    } finally {
      response?.destroy();
    }
    if (redirects === MOST_REDIRECTS) throw new Error(`it redirects more than ${MOST_REDIRECTS} times`);
    target = redirectTarget(location, target);
  }
}

function send(url: URL, auth: string | undefined, signal: AbortSignal): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    // An agent of its own keeps no socket for later, and takes no proxy from the environment.
    const options = { agent: false, auth, headers: HEADERS, lookup, signal, ...EVERY_ADDRESS };
    (url.protocol === "https:" ? https : http)
      .get(url, options, resolve)
      .on("error", reject)
      .on("close", () => reject(new Error("the connection was closed without an answer")));
  });
}

const lookup: LookupFunction = (hostname, _options, done) => {
  addressesOf(hostname).then(
    (addresses) => done(null, addresses),
    (error) => done(error, []),
  );
};

async function readBody(response: IncomingMessage, signal: AbortSignal) {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of unpacked(response)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > OUTPUT_LIMIT) break;
    }
  } catch (error) {
    // An empty body may still be labelled as compressed.
    if (size > 0 || getErrorCode(error) !== "Z_BUF_ERROR") throw error;
  }
  // A body without a stated length ends when its socket closes, which is also what an abort does.
  signal.throwIfAborted();
  return { body: decodeText(Buffer.concat(chunks).subarray(0, OUTPUT_LIMIT)), truncated: size > OUTPUT_LIMIT };
}

/** Some servers compress though they were asked not to, which would hide what the body says. */
function unpacked(response: IncomingMessage): Readable {
  const encoding = response.headers["content-encoding"]?.toLowerCase() ?? "";
  if (!["gzip", "deflate", "br"].includes(encoding)) return response;
  return pipeline(response, encoding === "br" ? createBrotliDecompress() : createUnzip(), () => {});
}

function redirectTarget(location: string, from: URL): URL {
  const target = URL.canParse(location, from.href) ? new URL(location, from) : undefined;
  if (!target || !/^https?:$/.test(target.protocol)) throw new Error("it redirects to something that is no http URL");
  return withoutLogin(target);
}

const withoutLogin = (url: URL): URL => Object.assign(new URL(url), { username: "", password: "" });

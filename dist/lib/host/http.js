import http, {} from "node:http";
import https from "node:https";
import { unescape as percentDecode } from "node:querystring";
import tls from "node:tls";
import { getErrorMessage } from "../errors.js";
import { shortenToLine } from "../wording/shorten.js";
import { readBody } from "./http-body.js";
import { createNetworkError, lookUpAddresses } from "./network.js";
const MAX_REDIRECTS = 10;
const REDIRECT_STATUSES = [301, 302, 303, 307, 308];
const REQUEST_OPTIONS = {
    // curl's own `Accept`. Single-page development servers answer 404 to a request that prefers JSON.
    headers: { accept: "*/*", "accept-encoding": "identity", "user-agent": "ci-doctor" },
    // An agent of its own keeps no socket for later, and takes no proxy from the environment.
    agent: false,
    // As curl does, this takes bare line feeds and large headers. Strict parsing protects only a connection that is reused.
    insecureHTTPParser: true,
    maxHeaderSize: 300 * 1024,
    // Node gives up on each address but the last after 250 ms, which a distant host can exceed.
    autoSelectFamily: true,
    autoSelectFamilyAttemptTimeout: 2000,
};
/** A GET that follows redirects. Credentials in `url` are sent as basic authentication, and only to its own origin. */
export async function httpGet(url, signal) {
    const first = new URL(url);
    const login = first.username || first.password ? percentDecode(`${first.username}:${first.password}`) : undefined;
    let target = removeLogin(first);
    let redirect;
    for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
        const isOwnOrigin = target.origin === first.origin;
        const context = redirect ? `after a redirect to ${redirect.to}, ` : "";
        let response;
        try {
            response = await sendRequest(target, isOwnOrigin ? login : undefined, signal);
        }
        catch (cause) {
            const error = signal.aborted ? new Error(`there was no answer: ${getErrorMessage(signal.reason)}`) : cause;
            if (!redirect || isOwnOrigin)
                throw createNetworkError(error, context);
            // The server that was asked has answered. A login page or a public address is often out of a job's reach.
            return describeDeadEnd(redirect.status, createNetworkError(error, context).message);
        }
        const status = response.statusCode ?? 0;
        const location = REDIRECT_STATUSES.includes(status) ? response.headers.location : undefined;
        try {
            if (location === undefined)
                return { status, ...(await readBody(response, signal)), redirectedTo: redirect?.to };
        }
        catch (cause) {
            const stage = `it answered ${status}, but its body did not end: `;
            throw createNetworkError(signal.aborted ? signal.reason : cause, context + stage);
        }
        finally {
            response.destroy();
        }
        const next = URL.canParse(location, target.href) ? new URL(location, target) : undefined;
        if (!next || !/^https?:$/.test(next.protocol))
            return describeDeadEnd(status, "its target is not an http URL");
        target = removeLogin(next);
        // The query of a redirect often holds a signature or a session.
        redirect = { status, to: shortenToLine(target.origin + target.pathname, 200) };
    }
    throw new Error(`it redirects more than ${MAX_REDIRECTS} times`);
}
function sendRequest(url, auth, signal) {
    return new Promise((resolve, reject) => {
        signal.throwIfAborted();
        const options = { ...REQUEST_OPTIONS, auth, lookup, signal };
        const request = url.protocol === "https:"
            ? https.get(url, { ...options, ca: listAuthorities() }, resolve)
            : http.get(url, options, resolve);
        request.on("error", reject);
        request.on("close", () => reject(new Error("the connection was closed without an answer")));
    });
}
const lookup = (hostname, _options, done) => {
    lookUpAddresses(hostname).then((addresses) => done(null, addresses), (error) => done(error, []));
};
/** Node's own certificate authorities and the system's, which curl trusts. Before 22.15, Node cannot list them. */
function listAuthorities() {
    if (!tls.getCACertificates)
        return undefined;
    return [...tls.getCACertificates("default"), ...tls.getCACertificates("system")];
}
function describeDeadEnd(status, redirectFailure) {
    return { status, body: "", truncated: false, redirectFailure };
}
function removeLogin(url) {
    return Object.assign(new URL(url), { username: "", password: "" });
}

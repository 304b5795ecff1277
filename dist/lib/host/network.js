import { promises as dns } from "node:dns";
import { isIP } from "node:net";
import { getErrorCode, getErrorMessage } from "../errors.js";
import { shortenToLine } from "../wording/shorten.js";
const LOOPBACK_ADDRESSES = [
    { address: "127.0.0.1", family: 4 },
    { address: "::1", family: 6 },
];
const ERROR_DESCRIPTIONS = {
    ECONNREFUSED: "the connection was refused",
    ECONNRESET: "the connection was dropped",
    EPIPE: "the connection was dropped",
    ETIMEDOUT: "the host did not answer",
    EHOSTUNREACH: "there is no route to the host",
    ENETUNREACH: "there is no route to that network",
    EADDRNOTAVAIL: "this machine has no address of that kind",
    EAFNOSUPPORT: "this machine has no address of that kind",
    ENOTFOUND: "DNS does not know the host's name",
    EAI_AGAIN: "the DNS lookup of the host's name failed",
    EPROTO: "the TLS handshake failed, so the port may speak plain http",
    ERR_SSL_WRONG_VERSION_NUMBER: "the TLS handshake failed, so the port may speak plain http",
};
const CERTIFICATE_CODES = /CERT|UNABLE_TO_VERIFY/;
const NO_ROUTE_CODES = ["ENETUNREACH", "EADDRNOTAVAIL", "EAFNOSUPPORT"];
/** Every address of a host. A service may listen on either loopback address, whichever the hosts file lists. */
export async function lookUpAddresses(hostname) {
    const family = isIP(hostname);
    if (family)
        return [{ address: hostname, family }];
    return /(^|\.)localhost\.?$/i.test(hostname) ? LOOPBACK_ADDRESSES : dns.lookup(hostname, { all: true });
}
/** A connection that failed. Its message says why in words. */
export class NetworkError extends Error {
    isCertificateUntrusted;
    constructor(message, isCertificateUntrusted) {
        super(message);
        this.isCertificateUntrusted = isCertificateUntrusted;
    }
}
/** Explains an error of Node's, after `context`. Of several attempts, the one that got furthest is explained. */
export function createNetworkError(thrown, context = "") {
    const attempts = thrown instanceof AggregateError ? thrown.errors : [];
    const error = attempts.toSorted((a, b) => rankProgress(b) - rankProgress(a))[0] ?? thrown;
    return new NetworkError(context + describeCause(error), CERTIFICATE_CODES.test(getErrorCode(error) ?? ""));
}
function describeCause(error) {
    const code = getErrorCode(error);
    const message = shortenToLine(getErrorMessage(error), 200);
    if (code === undefined)
        return message;
    if (ERROR_DESCRIPTIONS[code])
        return `${ERROR_DESCRIPTIONS[code]} (${code})`;
    if (CERTIFICATE_CODES.test(code))
        return `its TLS certificate is not trusted: ${message} (${code})`;
    if (/^ERR_(SSL|TLS)_/.test(code))
        return `the TLS handshake failed (${code})`;
    return code.startsWith("HPE_") ? `the answer is not HTTP (${code})` : message;
}
function rankProgress(error) {
    const code = getErrorCode(error) ?? "";
    if (NO_ROUTE_CODES.includes(code))
        return 0;
    return code === "ECONNREFUSED" ? 1 : 2;
}

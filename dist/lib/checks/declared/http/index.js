import * as z from "zod";
import { getErrorMessage } from "../../../errors.js";
import { NetworkError } from "../../../host/network.js";
import { createRemedy } from "../../../report/remedies.js";
import { formatCommand } from "../../../wording/phrases.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { canBeAddress, resolveAddress } from "../address-variables.js";
import { textField } from "../fields.js";
import { defineKind } from "../kind.js";
import { evaluateReply, WAIT_ADVICE } from "./reply.js";
const ADVICE = {
    noAnswer: `Start the service before this step, and check the URL's scheme, host and port. ${WAIT_ADVICE}`,
    untrusted: "Renew or correct the server's certificate, or name its authority's file in NODE_EXTRA_CA_CERTS",
};
const URL_PARTS = /^(https?:\/\/)([^\s/?#]*@)?([^\s/?#@]+)([/?#]\S*)?$/i;
const urlField = textField.transform((written, context) => {
    const [, scheme = "", login = "", address = "", path = ""] = URL_PARTS.exec(written.trim()) ?? [];
    const template = { scheme, login, address, path };
    if (canBeAddress(address, (text) => toUrl(template, text)))
        return template;
    // The text is not quoted, since a password cannot be told from the rest of a broken URL.
    context.addIssue({ code: "custom", message: "expected an http or https URL, such as http://localhost:8080/health" });
    return z.NEVER;
});
export const httpKind = defineKind("http", {
    http: urlField.describe(`A URL that must answer with a status below 400, and not say that it is down. \${NAME} in its host or port is a variable.`),
}, ({ http: template }) => ({
    title: shortenToLine(template.scheme + template.address + template.path, 200),
    wanted: "a healthy answer",
    probe(host, signal) {
        const resolved = resolveAddress(template.address, host.env, (text) => toUrl(template, text));
        return "failure" in resolved ? resolved.failure : checkUrl(host, resolved.target, signal);
    },
}));
async function checkUrl(host, url, signal) {
    const withoutLogin = url.origin + url.pathname + url.search;
    const name = shortenToLine(withoutLogin, 200);
    const reproduce = [formatCommand(["curl", "-gisSL", withoutLogin])];
    try {
        return { ...evaluateReply(name, await host.httpGet(url.href, signal)), reproduce };
    }
    catch (error) {
        const isUntrusted = error instanceof NetworkError && error.isCertificateUntrusted;
        return {
            status: "error",
            detail: `${name} is not ready: ${getErrorMessage(error)}`,
            remedy: createRemedy("local-write", isUntrusted ? ADVICE.untrusted : ADVICE.noAnswer),
            reproduce,
        };
    }
}
function toUrl({ scheme, login, path }, address) {
    const text = scheme + login + address + path;
    return URL.canParse(text) ? new URL(text) : undefined;
}

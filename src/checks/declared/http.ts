import * as z from "zod";
import { getErrorMessage } from "../../errors.js";
import type { HttpReply } from "../../host/types.js";
import { tryParseJson } from "../../parsing/json.js";
import { createRemedy } from "../../report/remedies.js";
import { formatCommand } from "../../wording/phrases.js";
import { shortenToLine } from "../../wording/shorten.js";
import type { Outcome } from "../check.js";
import { textField } from "./fields.js";
import { healthVerdict } from "./health.js";
import { defineKind } from "./kind.js";

const WAIT = "If it starts slowly, give this check a longer wait";
const ADVICE = {
  absent: `Start the service before this step, and check the URL's scheme, host and port. ${WAIT}`,
  untrusted: "Renew or correct the server's certificate, or name its authority's file in NODE_EXTRA_CA_CERTS",
  sick: `Read the service's log. ${WAIT}`,
  locked: "Use an endpoint that needs no login, or put user:password@ in the URL",
  misaddressed: "Correct the URL, so that it names the service's health endpoint",
};

const url = textField.transform((written, context) => {
  if (/^https?:\/\/[^\s/]\S*$/i.test(written.trim()) && URL.canParse(written)) return new URL(written);
  // The text is not quoted, since a password cannot be told from the rest of a broken URL.
  context.addIssue({ code: "custom", message: "expected an http or https URL, such as http://localhost:8080/health" });
  return z.NEVER;
});

export const httpKind = defineKind(
  "http",
  { http: url.describe("A URL that must answer 2xx, without a JSON body that says it is down.") },
  ({ http }) => {
    const shown = http.origin + http.pathname + http.search;
    const title = shortenToLine(shown, 200);
    return {
      title,
      wanted: "a healthy 2xx answer",
      async probe(host, signal) {
        const reproduce = [formatCommand(["curl", "-gisSL", shown])];
        try {
          return { ...judge(title, await host.httpGet(http.href, signal)), reproduce };
        } catch (error) {
          const cause = getErrorMessage(error);
          const advice = cause.includes("TLS certificate") ? ADVICE.untrusted : ADVICE.absent;
          const detail = `${title} is not ready: ${cause}`;
          return { status: "error", detail, remedy: createRemedy("local-write", advice), reproduce };
        }
      },
    };
  },
);

function judge(title: string, { status, body, truncated, redirectedTo }: HttpReply): Outcome {
  const evidence = { httpStatus: status, ...(redirectedTo && { redirectedTo }), ...(truncated && { truncated }) };
  const answered = `${title} answered ${status}${redirectedTo ? ` from ${redirectedTo}` : ""}`;
  const cut = truncated ? " (its body was cut at 1 MiB)" : "";
  const failed = (problem: string, advice: string): Outcome => ({
    status: "error",
    detail: answered + problem + cut,
    evidence,
    findings: body.trim() === "" ? [] : [shortenToLine(body, 500)],
    remedy: createRemedy("local-write", advice),
  });
  const cutObject = truncated && body.trimStart().startsWith("{");
  const verdict = healthVerdict(tryParseJson(cutObject ? wholeMembers(body) : body));
  const says = verdict?.down ? `its body says ${verdict.said}` : undefined;

  if (status < 200 || status > 299) {
    const advice = status >= 500 ? ADVICE.sick : [401, 403].includes(status) ? ADVICE.locked : ADVICE.misaddressed;
    return failed(says ? `, not 2xx, and ${says}` : ", not 2xx", advice);
  }
  if (says) return failed(`, but ${says}`, ADVICE.sick);
  if (cutObject && !verdict) return failed(", but its JSON is too long to tell whether it is up", ADVICE.misaddressed);
  return { status: "ok", detail: answered + cut, evidence };
}

/** A JSON object that was cut off, closed after its last complete member. */
function wholeMembers(json: string): string {
  let depth = 0;
  let inString = false;
  let end = 0;
  for (let index = 0; index < json.length; index++) {
    const character = json[index];
    if (character === "\\") index++;
    else if (character === '"') inString = !inString;
    else if (inString) continue;
    else if (character === "{" || character === "[") depth++;
    else if (character === "," && depth === 1) end = index;
    else if ((character === "}" || character === "]") && --depth === 0) return json.slice(0, index + 1);
  }
  return `${json.slice(0, end)}}`;
}

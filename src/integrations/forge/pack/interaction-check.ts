import { getPathRules } from "../../../host/paths.js";
import { getOwn } from "../../../parsing/json.js";
import { createRemedy } from "../../../report/remedies.js";
import { type Ancestor, readAncestry } from "./ancestry.js";
import { BUNDLE_MANIFEST } from "./candidates.js";
import { captured } from "./command.js";
import type { Facts, Judge } from "./facts.js";
import { readJsonFile } from "./json-file.js";

const STAMP = "FORGE_INTERACTION";
const MODES = ["interactive", "non-interactive"] as const;
/** The host that each harness's executable stands for. */
const HOSTS = {
  claude: "claude",
  pi: "pi",
  codex: "codex",
  copilot: "copilot",
  gemini: "gemini",
  "cursor-agent": "cursor",
};
/** Only these hosts' arguments describe the session. Codex, for one, runs tools under a daemon that is older than it. */
const FIRST_CLASS = ["claude", "pi"];

type Mode = (typeof MODES)[number];

export const interactionMode: Judge = async (facts) => {
  const raw = facts.host.env[STAMP];
  const stamped = MODES.find((each) => each === raw?.trim().toLowerCase());
  const ancestry = await readAncestry(facts.host);
  const harness = ancestry.find(({ name }) => getOwn(HOSTS, name));
  const inferred = harness && modeOf(harness);
  const conflict =
    stamped &&
    inferred &&
    stamped !== inferred &&
    `${STAMP} says ${stamped}, but ${harness.name} was started as ${inferred}`;
  const mode = conflict ? undefined : (stamped ?? inferred);
  const agent = await bundleAgent(facts);
  const host = agent ?? getOwn(HOSTS, harness?.name ?? "") ?? null;
  const evidence = {
    mode: mode ?? "unknown",
    modeSource: mode ? (stamped ? "env-stamp" : "ancestry") : null,
    rung: mode === "non-interactive" ? 3 : null,
    host,
    hostArg: host && (FIRST_CLASS.includes(host) ? host : "generic"),
    hostSource: host && (agent ? "bundle" : "ancestry"),
    envVar: STAMP,
    envStamp: raw ? captured(raw) : null,
    harness: harness?.name ?? null,
    ancestry,
    ...(raw && !stamped && { envStampError: `${STAMP} is neither ${MODES.join(" nor ")}` }),
    ...(conflict && { conflict }),
  };
  if (mode) {
    const detail = `the session is ${mode}, going by ${stamped ? STAMP : `the arguments of ${harness?.name}`}`;
    return { status: "ok", detail, evidence };
  }
  if (conflict) {
    const fix = createRemedy("read-only", `Unset ${STAMP}, or correct the launcher that sets it`);
    return { status: "warn", detail: `${conflict}, so the mode is unknown`, evidence, remedy: fix };
  }
  const fix = createRemedy("read-only", `Have the launcher set ${STAMP} to ${MODES.join(" or ")}`);
  const cause = evidence.envStampError ?? `${STAMP} is not set`;
  return {
    status: "na",
    detail: `the mode is unknown: ${cause}, and no parent process shows it`,
    evidence,
    remedy: fix,
  };
};

function modeOf({ name, flags, replyFlags, hasArgs }: Ancestor): Mode | undefined {
  // No arguments proves nothing: Pi overwrites its own with a title.
  if (!FIRST_CLASS.includes(name) || !hasArgs) return undefined;
  if (flags.length === 0) return "interactive";
  return replyFlags.length === 0 ? "non-interactive" : undefined;
}

/** The host that the bundle was built for. */
async function bundleAgent({ host, install }: Facts): Promise<string | undefined> {
  const { bundle } = install();
  if (bundle === undefined) return undefined;
  const { agent } = (await readJsonFile(host, getPathRules(host).join(bundle, BUNDLE_MANIFEST))).value;
  return Object.values(HOSTS).find((name) => name === agent);
}

import type { ExecResult, Host } from "../../../host/types.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { ask } from "./command.js";

export interface Branches {
  current: string | null;
  default: string | null;
  /** Why `current` is null, in words. */
  whyNone: string;
  timedOut: boolean;
}

const USUAL_DEFAULTS = ["refs/heads/main", "refs/heads/master"];

export async function readBranches(host: Host, signal: AbortSignal): Promise<Branches> {
  const git = (...args: string[]) => ask(host, ["git", ...args], { signal });
  const [current, origin, local] = await Promise.all([
    // Unlike `rev-parse`, this also names a branch that has no commit yet.
    git("branch", "--show-current"),
    git("symbolic-ref", "--quiet", "refs/remotes/origin/HEAD"),
    git("for-each-ref", "--format=%(refname)", ...USUAL_DEFAULTS),
  ]);
  const present = answerOf(local)?.split("\n") ?? [];
  const ref = answerOf(origin) ?? USUAL_DEFAULTS.find((name) => present.includes(name));
  return {
    current: answerOf(current),
    default: ref?.split("/").at(-1) ?? null,
    whyNone: current.exitCode === 0 ? "HEAD is detached" : shortenToLine(current.stderr) || `git ${current.ending}`,
    timedOut: current.end === "timed-out",
  };
}

/** The short commit of the checkout that holds `folder`. */
export async function readCommit(host: Host, folder: string, signal: AbortSignal): Promise<string | null> {
  return answerOf(await ask(host, ["git", "-C", folder, "rev-parse", "--short", "HEAD"], { signal }));
}

const answerOf = ({ exitCode, stdout }: ExecResult) => (exitCode === 0 && stdout.trim()) || null;

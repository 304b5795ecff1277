import type { ExecResult, Host } from "../../../host/types.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { runProgram } from "./command.js";

export interface Branches {
  current: string | null;
  default: string | null;
  /** Why `current` is null, in words. */
  whyNone: string;
  timedOut: boolean;
}

const USUAL_DEFAULT_BRANCHES = ["refs/heads/main", "refs/heads/master"];

export async function readBranches(host: Host, signal: AbortSignal): Promise<Branches> {
  const git = (...args: string[]) => runProgram(host, ["git", ...args], { signal });
  const [current, origin, local] = await Promise.all([
    // Unlike `rev-parse`, this also names a branch that has no commit yet.
    git("branch", "--show-current"),
    git("symbolic-ref", "--quiet", "refs/remotes/origin/HEAD"),
    git("for-each-ref", "--format=%(refname)", ...USUAL_DEFAULT_BRANCHES),
  ]);
  const localBranches = getOutput(local)?.split("\n") ?? [];
  const ref = getOutput(origin) ?? USUAL_DEFAULT_BRANCHES.find((name) => localBranches.includes(name));
  return {
    current: getOutput(current),
    default: ref?.split("/").at(-1) ?? null,
    whyNone: current.exitCode === 0 ? "HEAD is detached" : shortenToLine(current.stderr) || `git ${current.ending}`,
    timedOut: current.end === "timed-out",
  };
}

/** The short commit of the checkout that holds `folder`. */
export async function readCommit(host: Host, folder: string, signal: AbortSignal): Promise<string | null> {
  return getOutput(await runProgram(host, ["git", "-C", folder, "rev-parse", "--short", "HEAD"], { signal }));
}

const getOutput = ({ exitCode, stdout }: ExecResult) => (exitCode === 0 && stdout.trim()) || null;

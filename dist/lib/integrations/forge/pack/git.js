import { shortenToLine } from "../../../wording/shorten.js";
import { runProgram } from "./command.js";
const USUAL_DEFAULT_BRANCHES = ["refs/heads/main", "refs/heads/master"];
export async function readBranches(host, signal) {
    const git = (...args) => runProgram(host, ["git", ...args], { signal });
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
export async function readCommit(host, folder, signal) {
    return getOutput(await runProgram(host, ["git", "-C", folder, "rev-parse", "--short", "HEAD"], { signal }));
}
const getOutput = ({ exitCode, stdout }) => (exitCode === 0 && stdout.trim()) || null;

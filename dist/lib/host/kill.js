// A process may be gone by the time we reach it, or belong to another user, so errors are ignored here.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { ignoreErrors } from "../errors.js";
import { buildTaskkillLaunch } from "./launch.js";
/** Every child gets a value of its own under this name, and its descendants inherit it. */
export const MARK_VARIABLE = "CI_DOCTOR_CHILD";
/** Ends a child and its descendants. Outside Windows the child leads a process group. */
export function killTree(platform, env, pid) {
    if (platform === "windows") {
        const { file, args } = buildTaskkillLaunch(env, pid);
        spawnSync(file, args, { stdio: "ignore", windowsHide: true, timeout: 2000 });
    }
    else {
        killProcess(-pid);
    }
}
/** Asks a child and its process group to shut down. Not for Windows. */
export function terminateGroup(pid) {
    ignoreErrors(() => process.kill(-pid, "SIGTERM"));
}
/** Ends the descendants that left their process group, as a daemon does. Only Linux can tell which they are. */
export function killMarked(isOurs) {
    // Ids are handed out in order, so until they wrap around, a lower one than ours is no descendant's.
    const newestPid = Number(ignoreErrors(() => readFileSync("/proc/loadavg", "latin1").split(" ").at(-1)));
    const lowestPid = newestPid > process.pid ? process.pid : 0;
    for (const pid of ignoreErrors(() => readdirSync("/proc")) ?? []) {
        if (!(Number(pid) > lowestPid))
            continue;
        const variables = ignoreErrors(() => readFileSync(`/proc/${pid}/environ`, "latin1").split("\0"));
        const mark = variables
            ?.find((variable) => variable.startsWith(`${MARK_VARIABLE}=`))
            ?.slice(MARK_VARIABLE.length + 1);
        if (mark !== undefined && isOurs(mark))
            killProcess(Number(pid));
    }
}
function killProcess(pid) {
    ignoreErrors(() => process.kill(pid, "SIGKILL"));
}

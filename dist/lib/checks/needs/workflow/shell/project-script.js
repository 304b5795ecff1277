import { posix } from "node:path";
import { BUILD_SCRIPTS, hidesItsInstalls, isInterpreter } from "../installs/scripts.js";
import { getRepositoryPath, resolveFolder } from "../job-state.js";
/** The script of the repository that a command runs. One that has not been read yet is asked for, for the next pass. */
export function findProjectScript({ words }, { job, folder }) {
    const [command = "", firstArg = ""] = words;
    const isInterpreted = isInterpreter(command);
    if (job.pendingOwnStep || !(isInterpreted || command.includes("/")))
        return undefined;
    const path = getRepositoryPath(job, resolveFolder(folder, isInterpreted ? firstArg : command));
    if (path === undefined || BUILD_SCRIPTS.includes(posix.basename(path)))
        return undefined;
    if (!job.scripts.has(path))
        job.wantedScripts.add(path);
    const text = job.scripts.get(path);
    if (text === undefined || hidesItsInstalls(posix.basename(path), text))
        return undefined;
    if (isInterpreted)
        return { text, isShell: command === "sh" || command === "bash" };
    const shebang = /^#!.{0,200}/.exec(text)?.[0];
    if (shebang === undefined)
        return undefined;
    const interpreter = /^#! ?\/usr\/bin\/env +(\w[\w.-]*) *$/.exec(shebang)?.[1];
    return { text, isShell: /\b(ba)?sh\b/.test(shebang), interpreter };
}

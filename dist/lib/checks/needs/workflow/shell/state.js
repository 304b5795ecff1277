import { getRepositoryPath } from "../job-state.js";
export function recordInstall(install, by, shell, offset) {
    shell.job.record.addInstall(install, { by, ...shell.locate(offset, by) });
}
export function getCallSite(shell, call, folder = shell.folder) {
    const place = shell.locate(call.offset, call.words[0] ?? "");
    return { ...place, folder: getRepositoryPath(shell.job, folder), condition: shell.condition ?? call.guard };
}

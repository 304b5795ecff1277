import { getPathRules, listFoldersUp } from "../host/paths.js";
/** The nearest folder with `.git`. Without one it is the workspace or the starting folder, never anything above them. */
export function findRepositoryRoot(host, start) {
    const folders = listFoldersUp(host, host.cwd);
    const checkout = folders.find((folder) => host.stat(getPathRules(host).join(folder, ".git")));
    return (checkout ?? [host.env.GITHUB_WORKSPACE, start].find((folder) => folder && folders.includes(folder)) ?? host.cwd);
}

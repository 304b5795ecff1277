import { findInstallerInstall } from "../installs/locations.js";
import { countWork } from "../job-state.js";
/** The shell in which the parts of `node` run. That of `curl ADDRESS | sh` knows what a well-known installer brings. */
export function getInnerShell(node, shell) {
    if (node.type === "Subshell")
        return createSubshell(shell);
    const [download] = node.type === "Pipeline" && node.commands.length === 2 ? node.commands : [];
    if (download?.type !== "Command")
        return shell;
    const pipedInstall = findInstallerInstall(download.args.map(({ text }) => text).join(" "));
    return pipedInstall ? { ...shell, pipedInstall } : shell;
}
export function createSubshell(shell) {
    countWork(shell.job, shell.variables.size);
    return { ...shell, variables: new Map(shell.variables) };
}

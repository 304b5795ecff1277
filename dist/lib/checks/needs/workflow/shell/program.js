import { getPathRules } from "../../../../host/paths.js";
import { getCommandInstall } from "../installs/commands.js";
import { isBasicCommand, isShellFunction, isToolchain } from "../installs/programs.js";
import { getRepositoryPath, resolveFolder } from "../job-state.js";
import { findBuiltMembers, findProjectFolder, findUsedTools } from "../tool-uses.js";
import { isKnown } from "../unknown.js";
import { getCallSite } from "./state.js";
const DOCKER_PLUGINS = ["compose", "buildx"];
/** sudo has a PATH of its own, with these folders that the job's often lacks. */
const ROOT_FOLDERS = ["/usr/local/sbin", "/usr/sbin", "/sbin", "/snap/bin"];
/** Records a command that is no builtin: the program, the tools behind it, and what it installs. */
export function followProgram(call, shell, knownInstall) {
    const { job } = shell;
    const [command = "", ...args] = call.words;
    const isPath = /[\\/]/.test(command);
    const name = (command.split(/[\\/]/).at(-1) ?? "").replace(/\.(exe|cmd|bat)$/, "");
    const site = getCallSite(shell, call, findProjectFolder(command, args, shell.folder));
    if (!isPath)
        recordProgram(name, call, shell);
    if (command === "docker" && DOCKER_PLUGINS.includes(args[0] ?? ""))
        job.record.addProgram(`docker ${args[0]}`, site);
    const isJavaWrapper = name === "gradlew" || name === "mvnw";
    if (isJavaWrapper && !job.host.env.JAVA_HOME)
        job.record.addProgram("java", site);
    if (!isPath || isJavaWrapper) {
        const through = isKnown(command) ? command : name;
        const members = findBuiltMembers(name, args);
        for (const tool of findUsedTools(name, args))
            job.record.addToolUse({ tool, through, members }, site);
    }
    const path = isPath ? getRepositoryPath(job, resolveFolder(shell.folder, command)) : undefined;
    const isProjectFile = path !== undefined && job.host.stat(getPathRules(job.host).join(job.root, path)) !== undefined;
    const install = knownInstall ??
        getCommandInstall({
            command,
            name,
            args,
            folder: shell.folder,
            isProjectFile,
            isAsRoot: call.isAsRoot,
        });
    const by = isKnown(command) ? command : "a command in a variable";
    job.record.addInstall(install, { by, file: site.file, line: site.line });
}
export function recordProgram(name, call, shell) {
    if (!/^\w[\w.+-]{0,63}$/.test(name) || isBasicCommand(name) || isShellFunction(name))
        return;
    // On Windows, a shell has commands of its own that are not on the job's PATH, such as those of Git's bash.
    if (shell.job.platform === "windows" && !isToolchain(name))
        return;
    if (call.isAsRoot && ROOT_FOLDERS.some((folder) => shell.job.host.stat(`${folder}/${name}`)))
        return;
    const [command = "", ...args] = call.words;
    const site = getCallSite(shell, call, findProjectFolder(command, args, shell.folder));
    shell.job.record.addProgram(name, site);
}

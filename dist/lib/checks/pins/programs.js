import { getPathRules } from "../../host/paths.js";
import { matchesAny } from "../../report/ids.js";
import { findPinnedTool } from "./families.js";
import { listFoldersToRoot } from "./find.js";
/** The declared tools that the pins of `tool` hold for, on this platform. */
export function listDeclarations({ declared, host }, tool) {
    const isForThisPlatform = (spec) => spec.platforms?.includes(host.platform) ?? true;
    return declared.filter((spec) => findPinnedTool(spec.name) === tool && isForThisPlatform(spec));
}
/** Those of the declarations that `tool-NAME` checks in this job. */
export function listActiveDeclarations(context, tool) {
    return listDeclarations(context, tool).filter((spec) => isActiveHere(context.host, spec));
}
/** Whether a declared tool is for this platform and this job. Off GitHub, `jobs` does not limit it. */
export function isActiveHere({ platform, env }, { platforms, jobs }) {
    if (platforms && !platforms.includes(platform))
        return false;
    return !jobs || !env.GITHUB_JOB || matchesAny(jobs, env.GITHUB_JOB);
}
/** The programs to ask: the user's own declarations if there are any, so that their `command` holds and each runs once. */
export function listProgramsToAsk(context, tool, pins) {
    const declarations = listDeclarations(context, tool);
    if (declarations.length === 0)
        return [{ name: chooseProgram(context.host, tool, pins), origin: "pin" }];
    // Cargo sits out some of Rust's patch releases, so the compiler answers for it.
    const isCargo = (spec) => spec.name === "cargo" && !spec.command;
    if (!declarations.some(isCargo) || context.host.which("rustc").length === 0)
        return declarations;
    const others = declarations.filter((spec) => !isCargo(spec));
    return others.length > 0 ? others : [{ name: "rustc", origin: "pin" }];
}
/** The program that stands for `tool` here. */
export function chooseProgram(host, tool, pins) {
    if (tool !== "python")
        return tool;
    // On Unix `python` may be absent or version 2. On Windows `python3` is often only a link to the Store.
    const prefersPlainName = host.platform === "windows" || pins.some(({ text }) => text.startsWith("2"));
    const [preferred, other] = prefersPlainName ? ["python", "python3"] : ["python3", "python"];
    return host.which(preferred).length === 0 && host.which(other).length > 0 ? other : preferred;
}
/** Whether uv chooses the Python of `folder`: it is installed, and that folder or one above it has its lock file. */
export function isPythonManagedByUv(host, folder, root) {
    const hasLockFile = (path) => host.stat(getPathRules(host).join(path, "uv.lock")) !== undefined;
    return listFoldersToRoot(host, folder, root).some(hasLockFile) && host.which("uv").length > 0;
}

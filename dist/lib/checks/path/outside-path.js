import { getPathRules } from "../../host/paths.js";
/** Undefined unless `program` is one of a JDK's, and JAVA_HOME leads to another file than `winner`, or to none. */
export function findJavaHomeCopy(host, program, winner) {
    const folder = host.env.JAVA_HOME;
    if (!folder || !["java", "javac", "jar"].includes(program))
        return undefined;
    const [copy] = host.which(getPathRules(host).join(folder, "bin", program));
    return copy?.realPath === winner.realPath ? undefined : { folder, copy };
}
/**
 * The file that a shell would run in place of `winner`, because it reads an empty entry of PATH as the current folder.
 * Probes pass over such entries, or any checkout could supply the programs that they run.
 */
export function findCopyInCurrentFolder(host, program, winner) {
    const entries = host.platform === "windows" ? [] : (host.env.PATH?.split(":") ?? []);
    const emptyIndex = entries.indexOf("");
    if (emptyIndex < 0 || program.includes("/"))
        return undefined;
    const [copy] = host.which(`./${program}`);
    if (!copy || copy.realPath === winner.realPath)
        return undefined;
    const winsEarlier = entries.slice(0, emptyIndex).some((entry) => host.which(`${entry}/${program}`).length > 0);
    return winsEarlier ? undefined : copy;
}

import { isFolder } from "../../host/optional-files.js";
import { getPathRules } from "../../host/paths.js";
import { findKnownTool } from "../../tools/known/index.js";
import { getToolKey } from "../../tools/list.js";
/** The compilers, runtimes and build tools whose upgrades most often break a build. The slow ones come first. */
const USUAL_TOOLS = [
    ["mvn", "gradle", "java", "dotnet", "npm", "python3", "node", "ruby", "php", "perl", "go", "rustc", "cargo"],
    ["gcc", "g++", "clang", "make", "cmake", "ninja", "git", "openssl"],
].flat();
const PLATFORM_TOOLS = { linux: [], macos: ["xcodebuild"], windows: ["python"] };
/** Their usual launchers download a release in order to say its version, and nobody asked us to run them. */
const DOWNLOADING_TOOLS = ["bazel", "flutter"];
/**
 * Starting these takes longer than all the others together, and the name of a jar beside them has the version.
 * A distribution's build names none, as in Debian's `maven-core-3.x.jar`, but then the system's packages have it.
 */
const VERSIONED_JARS = new Map([
    ["mvn", /^maven-core(?:-(\d+\.\d[\w.-]*)|-3\.x)\.jar$/],
    ["gradle", /^gradle-launcher-(\d+\.\d[\w.-]*)\.jar$/],
]);
/** An unknown program is never run: it may not understand `--version`, and do its real work instead. */
export function listInventoryTools({ platform }, jobTools) {
    const knownJobTools = jobTools
        .filter((name) => findKnownTool(name) !== undefined)
        .map(getToolKey)
        .filter((name) => !DOWNLOADING_TOOLS.includes(name));
    return [...new Set([...knownJobTools, ...PLATFORM_TOOLS[platform], ...USUAL_TOOLS])];
}
export async function askForVersion(host, toolbox, name, signal) {
    const spec = { name, origin: "inventory" };
    const launcher = toolbox.locate(spec).copies[0];
    return (launcher && readJarName(host, name, launcher.realPath)) ?? toolbox.inspect(spec, signal);
}
function readJarName(host, name, launcherPath) {
    const jarName = VERSIONED_JARS.get(name);
    if (!jarName)
        return undefined;
    const libraryFolder = getPathRules(host).join(launcherPath, "../../lib");
    if (!isFolder(host, libraryFolder))
        return undefined;
    const [jar, second] = host.list(libraryFolder).filter((file) => jarName.test(file));
    if (jar === undefined || second !== undefined)
        return undefined;
    const version = jarName.exec(jar)?.[1];
    return version ? { state: "ok", version } : { state: "no-version" };
}

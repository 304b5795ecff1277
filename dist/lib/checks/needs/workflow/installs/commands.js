import { isKnown } from "../unknown.js";
import { getFileInstall, isFileCommand } from "./files.js";
import { ANYTHING, combineInstalls, NOTHING, PROJECT_PACKAGES } from "./install.js";
import { getManagerInstall } from "./managers.js";
import { getFamily, splitNames } from "./names.js";
import { isBasicCommand } from "./programs.js";
import { BUILD_SCRIPTS, getCodeInstall, INSTALLING_NAME, isCheckingScript, isInterpreter } from "./scripts.js";
/** A task that often installs the project's packages. */
const PACKAGE_TASK = /^(init|dev|develop|v?env|requirements|get|download|fetch)($|[-_:])/;
const SCRIPT_SUFFIX = /\.(sh|bash|zsh|py|rb|pl|php|[cm]?[jt]s|ps1|bat|cmd|run)$/;
/** A command in a variable that begins with one of these, as `$CARGO build` does, is a compiler or a build tool. */
const BUILDING_ARGUMENTS = splitNames("--version build check clippy test");
const DAEMON_STARTERS = splitNames("systemctl service open dockerd colima");
/** Their `install` and `setup` stay inside the project, a cluster or a cache. */
const SELF_CONTAINED = splitNames(`git gh docker docker-compose podman helm kubectl terraform tofu mvn mvnw gradle gradlew sbt
  dotnet composer mix pod jq yq pytest ctest cargo go configure swift xcodebuild pre-commit systemsetup`);
/** Their `run`, `exec` or bare word starts a task of the project. Their own `install` is known. */
const TASK_RUNNERS = splitNames("npm pnpm yarn bun deno uv poetry pdm pipenv bundle");
/** What a command that is no builtin may add to the machine. */
export function getCommandInstall(call) {
    const { name, args, folder } = call;
    if (!isKnown(name))
        return BUILDING_ARGUMENTS.includes(args[0] ?? "") ? getTaskInstall(args) : ANYTHING;
    if (isFileCommand(name))
        return getFileInstall(name, args, folder);
    if (isBasicCommand(name))
        return getProgramInstall(call);
    // Any program may write to a path that it is given, as in `go build -o /usr/local/bin/app`.
    const { programs: packages, reach } = getFileInstall(name, args, folder);
    return combineInstalls([getProgramInstall(call), { packages, reach }]);
}
function getProgramInstall(call) {
    const { command, name, args } = call;
    const family = getFamily(name);
    const startsDocker = DAEMON_STARTERS.includes(name) && /docker|colima/i.test([name, ...args].join(" "));
    if (startsDocker)
        return { packages: ["docker"] };
    if (name === "find")
        return args.some((arg) => /^(cp|mv|ln|install|sh|bash)$/.test(arg)) ? ANYTHING : NOTHING;
    if (isInterpreter(name))
        return getInterpreterInstall(call);
    const managed = getManagerInstall(family, args);
    if (managed && managed !== NOTHING)
        return managed;
    if (TASK_RUNNERS.includes(name))
        return getTaskInstall(args.filter((arg) => !/^(install|clean-install|pip)$/.test(arg)));
    if (managed || SELF_CONTAINED.includes(name) || isBasicCommand(name))
        return NOTHING;
    if (command !== name && !isInstalledProgram(call))
        return getScriptInstall(call);
    return INSTALLING_NAME.test(name) ? ANYTHING : getTaskInstall(args);
}
/** `make install`, `cmake --install` and `npm run setup` may install anything, and `make test` does not. */
function getTaskInstall(args) {
    const words = args.filter((arg) => arg === "--install" || !/^-|=/.test(arg));
    // Playwright brings the system packages that its browsers need.
    if (words.some((word) => word.startsWith("playwright")))
        return { reach: "system-package" };
    if (words.some((word) => INSTALLING_NAME.test(word) || /\.(sh|bash)$/.test(word)))
        return ANYTHING;
    return words.some((word) => PACKAGE_TASK.test(word)) ? PROJECT_PACKAGES : NOTHING;
}
function getInterpreterInstall(call) {
    const [first = "", module = "", ...rest] = call.args;
    if (/^(--?version|-[vV])$/.test(first) && call.args.length === 1)
        return NOTHING;
    if (first === "--test")
        return NOTHING;
    if (first === "-m") {
        if (module === "ensurepip")
            return { programs: ["pip"] };
        return getCommandInstall({ ...call, command: module, name: module, args: rest });
    }
    const isInlineCode = /^-\w{0,4}[cepr]$/.test(first) && !call.name.endsWith("sh");
    if (isInlineCode)
        return getCodeInstall(call.args.join(" "));
    return isCheckingScript(first.split("/").at(-1) ?? "") ? NOTHING : ANYTHING;
}
/** A program that a package manager put there, such as `node_modules/.bin/tsc` or `/usr/sbin/useradd`. */
function isInstalledProgram({ command, name, isProjectFile }) {
    if (SCRIPT_SUFFIX.test(name))
        return false;
    return (/(node_modules\/\.bin|vendor\/bin|env\/bin|^\/usr\/s?bin|^\/s?bin|^\/usr\/libexec)\//.test(command) &&
        !isProjectFile);
}
function getScriptInstall({ name, args, isProjectFile, isAsRoot }) {
    if (BUILD_SCRIPTS.includes(name))
        return NOTHING;
    if (isAsRoot || INSTALLING_NAME.test(name) || name.includes("init"))
        return ANYTHING;
    // A path that is not in the checkout, and not named like a script, is a program that the job has built.
    const isBuilt = !isProjectFile && !SCRIPT_SUFFIX.test(name);
    return isBuilt || isCheckingScript(name) ? getTaskInstall(args) : ANYTHING;
}

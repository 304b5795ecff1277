import { posix } from "node:path";
import { indexRows, splitNames } from "./installs/names.js";
import { resolveFolder } from "./job-state.js";
import { isKnown } from "./unknown.js";
/** Each tool, with the programs that run it. A name such as `python3.12` chooses its own version, and is left out. */
const PROGRAMS_BY_TOOL = {
    node: "node npm npx yarn pnpm pnpx corepack",
    npm: "npm npx",
    pnpm: "pnpm pnpx",
    python: "python python3 pip pip3 pytest",
    uv: "uv uvx",
    rustc: "rustc cargo",
    go: "go gofmt",
    java: "java javac mvn mvnw gradle gradlew ant sbt lein",
    ruby: "ruby gem bundle bundler rake",
    bundle: "bundle bundler",
    php: "php composer",
    elixir: "elixir mix",
    erl: "erl elixir mix rebar3",
    dart: "dart flutter",
    cmake: "cmake ctest cpack",
    docker: "docker docker-compose",
};
/** Programs that stand only for themselves. */
const OWN_TOOLS = splitNames(`yarn bun deno poetry pdm hatch pipenv mvn gradle sbt composer dotnet flutter swift zig
  terraform terragrunt tofu packer helm kubectl kustomize bazel ghc cabal stack julia perl lua just task buf protoc
  golangci-lint goreleaser shellcheck ninja meson make`);
const DOCKER_WITHOUT_DAEMON = [
    "--version",
    "-v",
    "--help",
    "login",
    "logout",
    "context",
    "manifest",
    "config",
    "imagetools",
];
/** The options that point a program at another project's folder, or at a file in it. */
const FOLDER_OPTIONS = new Map(Object.entries({
    npm: "--prefix -C",
    pnpm: "--dir -C",
    yarn: "--cwd",
    bun: "--cwd",
    uv: "--directory --project",
    poetry: "--directory --project -C -P",
    cargo: "--manifest-path",
    go: "-C",
    make: "-C --directory",
    cmake: "-S",
    mvn: "-f --file",
    mvnw: "-f --file",
    gradle: "-p --project-dir",
    gradlew: "-p --project-dir",
    composer: "-d --working-dir",
    terraform: "-chdir",
    tofu: "-chdir",
}));
/** The subcommands that work on every member of a workspace. A bare `yarn` installs. */
const WORKSPACE_COMMANDS = indexRows({
    cargo: "build check clippy test doc bench nextest",
    npm: "ci install i",
    "pnpm yarn": "install i",
    "mvn mvnw": "compile test package verify install deploy",
});
/** The options with which such a command picks some members, or goes on whatever their ranges say. */
const NARROWING_OPTION = /^(-[pwgFN]|--(package|global|exclude|filter|workspace=|workspaces=|no-workspaces|projects|non-recursive|ignore-|focus))/;
/** Which members a command builds, if it is called at a workspace's root. */
export function findBuiltMembers(program, args) {
    const subcommands = splitNames(WORKSPACE_COMMANDS.get(program) ?? "");
    const [first = program === "yarn" ? "install" : "", ...others] = args.filter((arg) => !arg.startsWith("-"));
    const words = program.startsWith("mvn") ? [first, ...others] : [first];
    if (!words.some((word) => subcommands.includes(word)))
        return undefined;
    if (args.some((arg) => !isKnown(arg) || NARROWING_OPTION.test(arg)))
        return undefined;
    if (!args.includes("--workspace") && !args.includes("--all"))
        return "default";
    // npm's `--workspace` names one member.
    return program === "cargo" ? "all" : undefined;
}
/** The tools whose version, as the project states it, matters to a command. */
export function findUsedTools(program, args) {
    // `cargo +nightly` names its own toolchain.
    if (args[0]?.startsWith("+"))
        return [];
    if (program.startsWith("docker") && args.slice(0, 2).some((arg) => DOCKER_WITHOUT_DAEMON.includes(arg)))
        return [];
    const entries = Object.entries(PROGRAMS_BY_TOOL).filter(([, programs]) => programs.split(" ").includes(program));
    const tools = entries.map(([tool]) => tool);
    return OWN_TOOLS.includes(program) ? [...tools, program] : tools;
}
/** The folder of the project that a command works on. */
export function findProjectFolder(command, args, current) {
    const options = splitNames(FOLDER_OPTIONS.get(posix.basename(command)) ?? "");
    for (const [index, arg] of args.entries()) {
        if (arg === "--")
            break;
        const [option = "", attached] = arg.split("=", 2);
        const path = attached ?? args[index + 1];
        if (!options.includes(option) || path === undefined)
            continue;
        return resolveFolder(current, /\.(toml|xml)$/.test(path) ? posix.dirname(path) : path);
    }
    return current;
}

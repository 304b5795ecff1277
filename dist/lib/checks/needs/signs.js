/** Files that show a tool to be in use without giving its version. */
const SIGNS = [
    [/^package\.json$/, "node"],
    [/^(package-lock|npm-shrinkwrap)\.json$/, "npm"],
    [/^pnpm-lock\.yaml$/, "pnpm"],
    [/^yarn\.lock$/, "yarn"],
    [/^bun\.lockb?$/, "bun"],
    [/^deno\.(jsonc?|lock)$/, "deno"],
    [/^(pyproject\.toml|requirements\.txt|setup\.py|Pipfile)$/, "python"],
    [/^uv\.lock$/, "uv"],
    [/^poetry\.lock$/, "poetry"],
    [/^Cargo\.toml$/, "rustc"],
    [/^go\.(mod|work)$/, "go"],
    [/^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/, "java"],
    [/^pom\.xml$/, "mvn"],
    [/^settings\.gradle(\.kts)?$/, "gradle"],
    [/^Gemfile$|\.gemspec$/, "ruby"],
    [/^composer\.json$/, "php"],
    [/^composer\.json$/, "composer"],
    [/\.(slnx?|csproj|fsproj)$/, "dotnet"],
    [/^mix\.exs$/, "elixir"],
    [/^pubspec\.yaml$/, "dart"],
    [/^Package\.swift$/, "swift"],
    [/^CMakeLists\.txt$/, "cmake"],
    [/\.cabal$/, "ghc"],
    [/\.tf(\.json)?$/, "terraform"],
];
/** A file that brings the tool along, or shows that another is used in its place. */
const REPLACED_BY = new Map([
    ["mvn", ["mvnw"]],
    ["gradle", ["gradlew"]],
    ["node", ["bun.lock", "bun.lockb", "deno.json", "deno.jsonc", "deno.lock"]],
]);
/** One test for all the signs, since nearly every name is none. */
const ANY_SIGN = new RegExp(SIGNS.map(([file]) => file.source).join("|"));
export function isToolSign(name) {
    return ANY_SIGN.test(name);
}
/** The tools that a folder's files show to be in use, each with the first such file. */
export function findToolSigns(names) {
    const filesByTool = new Map();
    for (const name of names) {
        if (!isToolSign(name))
            continue;
        for (const [file, tool] of SIGNS) {
            if (file.test(name) && !filesByTool.has(tool))
                filesByTool.set(tool, name);
        }
    }
    return filesByTool;
}
/** Whether a folder with these files has no use for an installed `tool`. */
export function isToolReplaced(tool, names) {
    return REPLACED_BY.get(tool)?.some((name) => names.has(name)) ?? false;
}

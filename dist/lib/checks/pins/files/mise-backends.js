/** Sources of a program whose last word is not its name. */
const PROGRAMS_BY_SOURCE = new Map(Object.entries({
    "cli/cli": "gh",
    "npm/cli": "npm",
    "docker/cli": "docker",
    "docker/compose": "docker-compose",
    "yarnpkg/berry": "yarn",
    "@yarnpkg/cli-dist": "yarn",
    "@biomejs/biome": "biome",
    "@bufbuild/buf": "buf",
    "gradle/gradle-distributions": "gradle",
    "github.com/mikefarah/yq/v4": "yq",
}));
/** In a registry anyone may take a program's name, so only the packages that are the program itself count. */
const PROGRAM_PACKAGES = new Map([
    [
        "npm",
        /^(p?npm|yarn|bun|corepack|typescript|tsx|eslint|prettier|esbuild|vite|turbo|lerna|wrangler|vercel|aws-cdk)$/,
    ],
    ["pipx", /^(uv|poetry|pdm|hatch|pipenv|ruff|black|flake8|mypy|tox|pre-commit|yamllint|meson|conan|azure-cli)$/],
    ["cargo", /^(just|ripgrep|fd-find|sccache)$/],
    ["gem", /^(bundler|cocoapods)$/],
]);
/** These name a tool directly, or the repository that releases it. */
const RELEASE_BACKENDS = ["core", "aqua", "ubi", "github", "gitlab", "http"];
/** These name a plugin, which by custom is `asdf-TOOL`, `vfox-TOOL` or `mise-TOOL`. */
const PLUGIN_BACKENDS = ["asdf", "vfox"];
/** The program behind a name such as `aqua:hashicorp/terraform`. A name that does not show it comes back as it is. */
export function removeBackend(name) {
    const [, backend = "", source = "", options = ""] = /^([a-z]+):([^[]+)(\[.*)?$/.exec(name) ?? [];
    // With `exe` or `bin`, the entry installs another program of that repository.
    if (source === "" || /\b(exe|bin)=/.test(options))
        return name;
    const lastWord = source.slice(source.lastIndexOf("/") + 1);
    const listedProgram = PROGRAMS_BY_SOURCE.get(source);
    if (listedProgram)
        return listedProgram;
    if (RELEASE_BACKENDS.includes(backend))
        return lastWord;
    if (PLUGIN_BACKENDS.includes(backend))
        return lastWord.replace(/^(asdf|vfox|mise)-|\.git$/g, "");
    return PROGRAM_PACKAGES.get(backend)?.test(source) ? source : name;
}

import { compareVersionNumbers, parseVersionNumbers } from "../../parsing/version-numbers.js";
import { getFileName, getProjectFolder } from "./request.js";
import { createFolderReader, createPathReader, spellWildcard, spellWithMinor, spellWithThreeNumbers, UNIX, } from "./setup-action.js";
import { padVersion } from "./wanted.js";
const BEAM = {
    uses: "erlef/setup-beam@v1",
    readFile: createPathReader("version-file", [".tool-versions"], { "version-type": "strict" }),
};
const HASKELL = "haskell-actions/setup@v2";
/** The actions that set up languages and their package managers, by tool. */
export const LANGUAGE_ACTIONS = {
    node: {
        uses: "actions/setup-node@v7",
        input: "node-version",
        takesRanges: true,
        takesNames: true,
        latest: "lts/*",
        readFile: createPathReader("node-version-file", [".nvmrc", ".node-version", ".tool-versions", "package.json"]),
    },
    pnpm: { uses: "pnpm/action-setup@v4", input: "version", takesRanges: true, latest: "latest", readFile: readPnpmPin },
    bun: {
        uses: "oven-sh/setup-bun@v2",
        input: "bun-version",
        spell: spellWildcard,
        readFile: createPathReader("bun-version-file", [".bun-version", ".tool-versions"]),
    },
    deno: {
        uses: "denoland/setup-deno@v2",
        input: "deno-version",
        takesRanges: true,
        readFile: createPathReader("deno-version-file", [".dvmrc", ".tool-versions"]),
    },
    python: {
        uses: "actions/setup-python@v7",
        input: "python-version",
        takesRanges: true,
        takesNames: true,
        latest: "3.x",
        readFile: createPathReader("python-version-file", [".python-version", ".tool-versions", "pyproject.toml"]),
    },
    java: {
        uses: "actions/setup-java@v5",
        hasFixedDefault: true,
        input: "java-version",
        latest: "25",
        with: (wanted) => ({ distribution: chooseJavaDistribution(wanted) }),
        readFile: createPathReader("java-version-file", [".java-version", ".tool-versions", ".sdkmanrc"]),
    },
    gradle: {
        uses: "gradle/actions/setup-gradle@v6",
        input: "gradle-version",
        // Releases have had three numbers since 9.0.0.
        spell: (version) => padVersion(version, Number.parseInt(version, 10) < 9 ? 2 : 3),
        latest: "current",
    },
    sbt: { uses: "sbt/setup-sbt@v1", hasFixedDefault: true, input: "sbt-runner-version", spell: spellWithThreeNumbers },
    lein: { uses: "DeLaGuardo/setup-clojure@13.6.0", input: "lein", spell: spellWithThreeNumbers, latest: "latest" },
    go: {
        uses: "actions/setup-go@v7",
        input: "go-version",
        takesRanges: true,
        takesNames: true,
        latest: "stable",
        readFile: createPathReader("go-version-file", [".go-version", ".tool-versions", "go.mod", "go.work"]),
    },
    rustc: {
        uses: "actions-rust-lang/setup-rust-toolchain@v1",
        input: "toolchain",
        takesNames: true,
        latest: "stable",
        // It would otherwise turn the project's warnings into errors.
        with: { rustflags: "" },
        readFile: createFolderReader("rust-src-dir", ["rust-toolchain", "rust-toolchain.toml"]),
    },
    ruby: { uses: "ruby/setup-ruby@v1", input: "ruby-version", takesNames: true, latest: "ruby", readFile: readRubyPin },
    php: {
        uses: "shivammathur/setup-php@v2",
        input: "php-version",
        spell: (version) => spellWithMinor(version).split(".", 2).join("."),
        latest: "latest",
    },
    dotnet: {
        uses: "actions/setup-dotnet@v6",
        input: "dotnet-version",
        spell: spellWildcard,
        latest: "latest",
        readFile: createPathReader("global-json-file", ["global.json"]),
    },
    perl: { uses: "shogo82148/actions-setup-perl@v1", input: "perl-version", latest: "5" },
    // On Windows it needs another action first, for a compiler.
    lua: {
        uses: "leafo/gh-actions-lua@v11",
        hasFixedDefault: true,
        input: "luaVersion",
        spell: spellWithMinor,
        platforms: UNIX,
    },
    swift: { uses: "swift-actions/setup-swift@v2", hasFixedDefault: true, input: "swift-version", platforms: UNIX },
    xcodebuild: { uses: "maxim-lobanov/setup-xcode@v1", input: "xcode-version", platforms: ["macos"] },
    dart: { uses: "dart-lang/setup-dart@v1", input: "sdk", spell: spellWithMinor },
    flutter: {
        uses: "subosito/flutter-action@v2",
        input: "flutter-version",
        spell: spellWildcard,
        readFile: createPathReader("flutter-version-file", [".fvmrc"]),
    },
    erl: { ...BEAM, input: "otp-version", latest: "latest" },
    elixir: { ...BEAM, input: "elixir-version", latest: "1", with: (wanted) => ({ "otp-version": chooseOtp(wanted) }) },
    ghc: { uses: HASKELL, input: "ghc-version" },
    cabal: { uses: HASKELL, input: "cabal-version" },
    stack: { uses: HASKELL, input: "stack-version", with: { "enable-stack": true } },
    // The compiler that this installs is reached only through `opam exec`, so it is no remedy for `ocaml`.
    opam: { uses: "ocaml/setup-ocaml@v3", with: { "ocaml-compiler": "5" } },
    zig: { uses: "mlugg/setup-zig@v2", input: "version", spell: spellWithThreeNumbers },
    nim: { uses: "jiro4989/setup-nim-action@v2", input: "nim-version", spell: spellWildcard },
    julia: { uses: "julia-actions/setup-julia@v3", input: "version" },
    R: { uses: "r-lib/actions/setup-r@v2", input: "r-version" },
};
/** The action fails if it is given a version beside `packageManager`. */
function readPnpmPin(file) {
    if (file.member !== "packageManager")
        return undefined;
    return getProjectFolder(file) ? { package_json_file: file.path } : {};
}
function readRubyPin(file) {
    const folderInputs = createFolderReader("working-directory", [".ruby-version", ".tool-versions"])?.(file);
    return folderInputs && { "ruby-version": getFileName(file), ...folderInputs };
}
function chooseJavaDistribution({ releaseName = "" }) {
    if (releaseName.endsWith("-amzn"))
        return "corretto";
    return /corretto|zulu|liberica|microsoft|semeru|sapmachine|dragonwell/.exec(releaseName)?.[0] ?? "temurin";
}
/** A release of Erlang/OTP that the wanted Elixir is built for. */
function chooseOtp({ version, latestFits }) {
    if (latestFits || !version || version === "1")
        return "27";
    return compareVersionNumbers(parseVersionNumbers(version), [1, 17]) >= 0 ? "27" : "25";
}

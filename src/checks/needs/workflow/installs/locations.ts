import { ANYTHING, type Install, NOTHING } from "./install.js";
import { splitNames } from "./names.js";
import { GO, NODE, PYTHON, RUBY, RUST } from "./toolchains.js";

// What a folder on PATH, a file for `source` or an installer's address may bring, going by its well-known name.

type Row = [pattern: RegExp, install: Install];

/** A toolchain, and whatever its package manager has installed. */
function withPackages(toolchain: string): Install {
  return { packages: splitNames(toolchain), reach: "project-packages" };
}

function only(programs: string): Install {
  return { programs: splitNames(programs) };
}

const PATH_FOLDERS: Row[] = [
  [/\/\.cargo\/bin/, withPackages(RUST)],
  [/(HOME\}?|~)\/go\/bin|GOPATH[)}]?\/bin/, withPackages("helm gh terraform")],
  [/\/usr\/local\/go\/bin/, withPackages(GO)],
  [/venv\/bin|\/\.poetry\/bin/, withPackages(PYTHON)],
  [/node_modules\/\.bin|vendor\/bin|\/\.(yarn|bun|deno)\/bin/, withPackages(NODE)],
  [/\/\.dotnet\/tools/, withPackages("pwsh")],
  [/\/(flutter|\.pub-cache)\/bin/, withPackages("flutter dart")],
  [/\/usr\/lib\/(ccache|llvm-|postgresql\/)/, withPackages("cc c++ gcc g++ clang clang++")],
  [/((HOME\}?|~)(\/\.local)?|PWD\}?|pwd\)|WORKSPACE\}?|\/github\/workspace)\/bin\b/, { reach: "download" }],
  [/\btarget\/(debug|release)\b/, { reach: "download" }],
];

const SOURCED_FILES: Row[] = [
  [/(bin|Scripts)\/activate$/, { programs: ["python", "pip"], reach: "project-packages" }],
  [/\/\.cargo\/env$/, withPackages(RUST)],
  [/\/nvm\.sh$/, withPackages(NODE)],
  [/\/chruby\.sh$/, withPackages(RUBY)],
  [/\/\.local\/bin\/env$/, { reach: "download" }],
  [/^\/etc\/(os|lsb)-release$/, NOTHING],
];

const INSTALLERS: Row[] = [
  [/\/\/sh\.rustup\.rs\b/, only(RUST)],
  [/\/\/astral\.sh\/uv\//, only("uv uvx")],
  [/\/\/install\.python-poetry\.org\b/, only("poetry")],
  [/\/\/bun\.(sh|com)\/install/, only("bun bunx")],
  [/\/\/deno\.land\/(x\/install\/)?install\.sh/, only("deno")],
  [/\/\/get\.pnpm\.io\//, only("pnpm pnpx")],
  [/\/golangci\/golangci-lint\/|\/\/golangci-lint\.run\//, only("golangci-lint")],
  [/\/helm\/helm\/\w{1,20}\/scripts\/get-helm/, only("helm")],
  [/\/wasm-pack\/installer\//, only("wasm-pack")],
];

/** What a command that adds to PATH may bring. */
export function getPathInstall(command: string): Install {
  const namesOneFolder = command.split("bin").length <= 2 && command.split(":").length <= 2;
  return (namesOneFolder ? findInstall(PATH_FOLDERS, command) : undefined) ?? ANYTHING;
}

/** What `source` may bring with the file at `path`. */
export function getSourceInstall(path: string): Install {
  return findInstall(SOURCED_FILES, path) ?? ANYTHING;
}

/** What a shell installs when this download is piped into it. Undefined for an address that is not known. */
export function findInstallerInstall(download: string): Install | undefined {
  return findInstall(INSTALLERS, download);
}

function findInstall(rows: readonly Row[], text: string): Install | undefined {
  return rows.find(([pattern]) => pattern.test(text))?.[1];
}

import { ANYTHING, type Install, NOTHING } from "./install.js";
import { indexRows } from "./names.js";

/** The variables that choose which copy of a tool runs. */
const CHOOSING_VARIABLES = indexRows<Install>({
  "PATH Path BASH_ENV": ANYTHING,
  JAVA_HOME: { programs: ["java"] },
  RUSTUP_TOOLCHAIN: { packages: ["rustc"] },
  GOTOOLCHAIN: { packages: ["go"] },
  PYENV_VERSION: { packages: ["python"] },
  RBENV_VERSION: { packages: ["ruby"] },
  NODENV_VERSION: { packages: ["node"] },
  DOTNET_ROOT: { packages: ["dotnet"] },
  DEVELOPER_DIR: { packages: ["swift"] },
  "DOCKER_HOST DOCKER_CONTEXT": { packages: ["docker"] },
});

/** Folders that only a language's package manager fills, and the toolchain that may be there too. */
const PACKAGE_FOLDERS: [RegExp, string[]][] = [
  [/\/\.cargo\/bin/, ["cargo", "rustc", "rustup"]],
  [/(HOME\}?|~)\/go\/bin|GOPATH[)}]?\/bin/, ["helm", "gh", "terraform"]],
  [/venv\/bin/, ["python"]],
  [/node_modules\/\.bin|vendor\/bin/, ["node", "npm"]],
];

/** What a line that adds to PATH may bring. */
export function getPathInstall(line: string): Install {
  const namesOneFolder = line.split("bin").length === 2 && line.split(":").length <= 2;
  const packages = PACKAGE_FOLDERS.find(([folder]) => namesOneFolder && folder.test(line))?.[1];
  return packages ? { packages, reach: "project-packages" } : ANYTHING;
}

/** What setting a variable does to the tools that later commands get. */
export function getVariableInstall(name: string): Install {
  return CHOOSING_VARIABLES.get(name) ?? NOTHING;
}

import { ANYTHING, NOTHING } from "./install.js";
import { indexRows } from "./names.js";
/** The variables that choose which copy of a tool runs. */
const CHOOSING_VARIABLES = indexRows({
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
/** What setting a variable does to the tools that later commands get. */
export function getVariableInstall(name) {
    return CHOOSING_VARIABLES.get(name) ?? NOTHING;
}

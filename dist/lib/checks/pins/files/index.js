import { readGlobalJson } from "./global-json.js";
import { readGoMod } from "./go-mod.js";
import { readMise } from "./mise.js";
import { PACKAGE_JSON_TOOLS, readPackageJson } from "./package-json.js";
import { readPyproject, readPythonVersion } from "./python.js";
import { readRustToolchain, readRustToolchainToml } from "./rust.js";
import { readTerraformVersion } from "./terraform.js";
import { readToolVersions } from "./tool-versions.js";
import { defineVersionFile } from "./version-file.js";
/** Files that name one version come before those that give a range, since the first miss is the one annotated. */
export const PIN_FILES = [
    defineVersionFile(".nvmrc", "node"),
    defineVersionFile(".node-version", "node"),
    { path: ".python-version", tools: ["python"], read: readPythonVersion },
    defineVersionFile(".ruby-version", "ruby"),
    defineVersionFile(".java-version", "java"),
    defineVersionFile(".go-version", "go"),
    { path: ".terraform-version", tools: ["terraform"], read: readTerraformVersion },
    defineVersionFile(".bun-version", "bun"),
    { path: ".tool-versions", read: readToolVersions },
    { path: "mise.toml", read: readMise },
    { path: ".mise.toml", read: readMise },
    { path: "mise/config.toml", read: readMise },
    { path: ".mise/config.toml", read: readMise },
    { path: ".config/mise.toml", read: readMise },
    { path: ".config/mise/mise.toml", read: readMise },
    { path: ".config/mise/config.toml", read: readMise },
    { path: "rust-toolchain", tools: ["rustc"], read: readRustToolchain },
    { path: "rust-toolchain.toml", tools: ["rustc"], read: readRustToolchainToml },
    { path: "go.work", tools: ["go"], read: readGoMod },
    { path: "go.mod", tools: ["go"], read: readGoMod },
    { path: "global.json", tools: ["dotnet"], read: readGlobalJson },
    { path: "pyproject.toml", tools: ["python"], read: readPyproject },
    { path: "package.json", tools: PACKAGE_JSON_TOOLS, read: readPackageJson },
];

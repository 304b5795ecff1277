import type { Reader } from "../pin.js";

export interface PinFile {
  /** From the folder that it speaks for. */
  path: string;
  /** What it can pin. Absent where that is any tool. */
  tools?: readonly string[];
  read: Reader;
}

/** A reader is loaded only for a file that is there. */
const lazy =
  (load: () => Promise<Reader>): Reader =>
  async (text, context) =>
    (await load())(text, context);

const versionFile = (tool: string) => lazy(async () => (await import("./version-file.js")).versionFile(tool));
const readPythonVersion = lazy(async () => (await import("./version-file.js")).readPythonVersion);
const readRustToolchain = lazy(async () => (await import("./version-file.js")).readRustToolchain);
const readRustToolchainToml = lazy(async () => (await import("./version-file.js")).readRustToolchainToml);
const readTerraformVersion = lazy(async () => (await import("./terraform.js")).readTerraformVersion);
const readToolVersions = lazy(async () => (await import("./tool-versions.js")).readToolVersions);
const readGoMod = lazy(async () => (await import("./go-mod.js")).readGoMod);
const readGlobalJson = lazy(async () => (await import("./global-json.js")).readGlobalJson);
const readPackageJson = lazy(async () => (await import("./package-json.js")).readPackageJson);
const readPyproject = lazy(async () => (await import("./pyproject.js")).readPyproject);
const readMise: Reader = async (text, { host }) => (await import("./mise.js")).readMise(text, host.platform);

/** Files that name one version come before those that give a range, since the first miss is the one annotated. */
export const PIN_FILES: readonly PinFile[] = [
  { path: ".nvmrc", tools: ["node"], read: versionFile("node") },
  { path: ".node-version", tools: ["node"], read: versionFile("node") },
  { path: ".python-version", tools: ["python"], read: readPythonVersion },
  { path: ".ruby-version", tools: ["ruby"], read: versionFile("ruby") },
  { path: ".java-version", tools: ["java"], read: versionFile("java") },
  { path: ".go-version", tools: ["go"], read: versionFile("go") },
  { path: ".terraform-version", tools: ["terraform"], read: readTerraformVersion },
  { path: ".bun-version", tools: ["bun"], read: versionFile("bun") },
  { path: ".tool-versions", read: readToolVersions },
  { path: "mise.toml", read: readMise },
  { path: ".mise.toml", read: readMise },
  { path: "mise/config.toml", read: readMise },
  { path: ".mise/config.toml", read: readMise },
  { path: ".config/mise.toml", read: readMise },
  { path: ".config/mise/config.toml", read: readMise },
  { path: "rust-toolchain", tools: ["rustc"], read: readRustToolchain },
  { path: "rust-toolchain.toml", tools: ["rustc"], read: readRustToolchainToml },
  { path: "go.work", tools: ["go"], read: readGoMod },
  { path: "go.mod", tools: ["go"], read: readGoMod },
  { path: "global.json", tools: ["dotnet"], read: readGlobalJson },
  { path: "pyproject.toml", tools: ["python"], read: readPyproject },
  { path: "package.json", tools: ["node", "npm", "pnpm", "yarn", "bun", "deno"], read: readPackageJson },
];

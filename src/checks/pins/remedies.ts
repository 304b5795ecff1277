import type { Host } from "../../host/types.js";
import { createRemedy } from "../../report/remedies.js";
import type { Remedy } from "../../report/schema.js";
import { suggestInstall } from "../../tools/remedies.js";
import type { Found } from "./find.js";
import type { Pin } from "./pin.js";

/** For each tool: its setup action, the input that takes a file, and the files that it can read. */
const SETUP_ACTIONS = new Map<string, [action: string, input: string, files: string[]]>([
  ["node", ["actions/setup-node", "node-version-file", [".nvmrc", ".node-version", ".tool-versions", "package.json"]]],
  ["python", ["actions/setup-python", "python-version-file", [".python-version", ".tool-versions", "pyproject.toml"]]],
  ["go", ["actions/setup-go", "go-version-file", [".go-version", ".tool-versions", "go.mod", "go.work"]]],
  ["java", ["actions/setup-java", "java-version-file", [".java-version", ".tool-versions"]]],
  ["dotnet", ["actions/setup-dotnet", "global-json-file", ["global.json"]]],
  ["bun", ["oven-sh/setup-bun", "bun-version-file", [".bun-version", ".tool-versions", "package.json"]]],
]);

/** The command with which a file's own manager installs what it names. It takes nothing from the file. */
const MANAGERS = new Map([
  [".nvmrc", "nvm install"],
  [".python-version", "pyenv install --skip-existing"],
  [".ruby-version", "rbenv install --skip-existing"],
  [".terraform-version", "tfenv install"],
  [".tool-versions", "asdf install"],
  ["mise.toml", "mise install"],
  ["rust-toolchain", "rustup toolchain install"],
  ["rust-toolchain.toml", "rustup toolchain install"],
]);

/** How to get the version of `tool` that `pin` asks for. */
export function pinRemedy(host: Host, tool: string, { file, text }: Found<Pin>): Remedy {
  const name = /mise(\.toml|\/config\.toml)$/.test(file) ? "mise.toml" : file.slice(file.lastIndexOf("/") + 1);
  const step = host.env.GITHUB_ACTIONS === "true" ? setupStep(tool, name, file) : undefined;
  if (step) return createRemedy("network", `Before this step, add ${step}`);
  if (name === "package.json" && ["pnpm", "yarn"].includes(tool) && /^\d+\.\d+\.\d+$/.test(text))
    return createRemedy(
      "network",
      `Install ${tool} ${text}; Corepack does so for packageManager`,
      "corepack enable && corepack install",
    );
  const command = MANAGERS.get(name);
  const manager = command?.split(" ")[0] ?? "";
  // nvm is a shell function, and so is never on PATH.
  if (command && (manager === "nvm" ? host.env.NVM_DIR : host.which(manager).length > 0))
    return createRemedy("network", `Install ${tool} ${text} as ${file} asks, and put it first on PATH`, command);
  return suggestInstall(host, tool, text);
}

function setupStep(tool: string, name: string, file: string): string | undefined {
  if (name === "mise.toml") return `jdx/mise-action, which installs what ${file} names`;
  if (tool === "ruby") return `ruby/setup-ruby, which reads ${file}`;
  const [action, input, files] = SETUP_ACTIONS.get(tool) ?? [];
  return files?.includes(name) ? `${action} with ${input}: ${file}` : undefined;
}

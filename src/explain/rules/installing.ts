import type { Remedy } from "../../report/schema.js";
import { findKnownTool } from "../../tools/known/index.js";
import { findLibraryPackage } from "./library-packages.js";
import { advise, adviseInstall, type Failure } from "./rule.js";

const INSTALLERS = {
  linux: { keys: ["apt", "linux"], command: "sudo apt-get update && sudo apt-get install -y" },
  macos: { keys: ["brew"], command: "brew install" },
  windows: { keys: ["choco"], command: "choco install -y" },
};

/** Programs that a project installs as its own dependencies. */
const PROJECT_TOOLS =
  /^(?:jest|vitest|mocha|tsc|eslint|prettier|webpack|vite|next|ng|react-scripts|vue-cli-service|turbo|nx|husky|tsx|ts-node|rollup|rimraf|cross-env|pytest|flake8|tox|rspec|rubocop|phpunit)$/;

export function adviseInstallingTool({ subject, isGitHub, system = "linux" }: Failure): Remedy {
  if (!subject) return adviseInstall("Install the program before this step, and put it on PATH.");
  const name = subject.replace(/^.*[\\/]|\.exe$/g, "");
  if (name === "docker-compose") return advise("Call docker compose, with a space. The docker-compose program is retired.");
  if (PROJECT_TOOLS.test(name))
    return adviseInstall(`Install the project's dependencies, with those for development, before this step, and check that ${name} is among them.`);
  const tool = findKnownTool(name);
  if (tool?.action && isGitHub) return adviseInstall(`Add a step that uses ${tool.action[0]} before this one, to install ${name}.`);
  const installer = INSTALLERS[system];
  const entries = tool?.packages?.split(" ").map((entry) => entry.split("=")) ?? [];
  const entry = entries.find(([key = ""]) => installer.keys.includes(key));
  const command = entry && `${installer.command} ${entry[1] ?? name}`;
  return adviseInstall(`Install ${name} before this step, and put it on PATH.`, command);
}

export function adviseInstallingLibrary({ subject, system = "linux" }: Failure): Remedy {
  if (!subject) return adviseInstall("Install the library that the message names before this step.");
  const name = findLibraryPackage(subject, system);
  if (name) return adviseInstall(`Install ${name}, which holds ${subject}.`, `${INSTALLERS[system].command} ${name}`);
  const search = system === "linux" && /\.(?:so|h)\b/.test(subject) ? " On Debian and Ubuntu, apt-file search finds it." : "";
  return adviseInstall(`Install the package that holds ${subject} before this step.${search}`);
}

export function adviseChangingVersion({ subject, isGitHub }: Failure): Remedy {
  if (!subject) return adviseInstall("Install the version that the message asks for, and pin it.");
  const [uses, input] = (isGitHub && findKnownTool(subject)?.action) || [];
  const how = uses && input ? `: set ${input} in a step that uses ${uses}` : "";
  return adviseInstall(`Pin ${subject} to a version that the project supports${how}.`);
}

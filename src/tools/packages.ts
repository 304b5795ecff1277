import type { Platform } from "../host/types.js";
import { formatCommand } from "../wording/phrases.js";
import type { Machine } from "./install/request.js";
import type { KnownTool } from "./known/index.js";
import { parseRange } from "./range.js";

interface Manager {
  /** It is only offered where this is on PATH. */
  program: string;
  platform?: Platform;
  /** Undefined if it cannot be told to deliver `range`. */
  install(name: string, range: string | undefined, sudo: string): string | undefined;
}

/** A distribution has one version of a package, and we cannot know which. */
const distribution = (program: string, command: (name: string, sudo: string) => string): Manager => ({
  program,
  platform: "linux",
  install: (name, range, sudo) => (range ? undefined : command(name, sudo)),
});

/** These have the latest release, which meets any range that is only a lower bound. */
const rolling = (program: string, platform: Platform, command: string): Manager => ({
  program,
  platform,
  install: (name, range) => (!range || /^>=? ?v?[\d.]+$|^[\d.]+\+$/.test(range) ? `${command} ${name}` : undefined),
});

const MANAGERS: ReadonlyMap<string, Manager> = new Map([
  ["apt", distribution("apt-get", (name, sudo) => `${sudo}apt-get update && ${sudo}apt-get install -y ${name}`)],
  ["apk", distribution("apk", (name, sudo) => `${sudo}apk add ${name}`)],
  ["dnf", distribution("dnf", (name, sudo) => `${sudo}dnf install -y ${name}`)],
  ["brew", rolling("brew", "macos", "brew install")],
  ["choco", rolling("choco", "windows", "choco upgrade -y")],
  ["winget", rolling("winget", "windows", "winget install --exact --id")],
  ["npm", { program: "npm", install: npmInstall }],
  ["pipx", { program: "pipx", install: pipxInstall }],
]);

/** A command that installs a version of `tool` within `range`, through a package manager that this machine has. */
export function findInstallCommand(host: Machine, tool: KnownTool, range?: string): string | undefined {
  const sudo = host.uid !== 0 && host.which("sudo").length > 0 ? "sudo " : "";
  for (const entry of tool.packages?.split(" ") ?? []) {
    const [key = "", name = tool.name] = entry.split("=");
    for (const id of key === "linux" ? ["apt", "apk", "dnf"] : [key]) {
      const manager = MANAGERS.get(id);
      if (!manager || (manager.platform ?? host.platform) !== host.platform) continue;
      const command = host.which(manager.program).length > 0 ? manager.install(name, range, sudo) : undefined;
      if (command) return command;
    }
  }
  return undefined;
}

function npmInstall(name: string, range: string | undefined): string | undefined {
  // Only npm's own syntax, and none of Python's operators.
  if (range && (!/^[\dvx*.<>=^~| -]+$/.test(range) || /~=|==/.test(range) || !parseRange(range))) return undefined;
  return formatCommand(["npm", "install", "--global", range ? `${name}@${range}` : name]);
}

function pipxInstall(name: string, range: string | undefined): string | undefined {
  if (!range) return `pipx install ${name}`;
  const clauses = /^[\d.]+$/.test(range) ? [`==${range}.*`] : range.replace(/([<>=]) /g, "$1").split(/[, ]+/);
  if (!clauses.every((clause) => /^(?:>=|<|[~!=]=)\d[\d.]*\*?$/.test(clause))) return undefined;
  return formatCommand(["pipx", "install", "--force", name + clauses.join(",")]);
}

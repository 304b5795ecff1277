import type { ExecResult, Host } from "../host/types.js";
import { createRemedy } from "../report/remedies.js";
import type { Remedy } from "../report/schema.js";
import { keepStart, stripControlCodes } from "../wording/shorten.js";
import { remedyForCause } from "./causes.js";
import type { Machine, VersionFile } from "./install/request.js";
import { findKnownTool, type KnownTool } from "./known/index.js";
import { findInstallCommand } from "./packages.js";
import { parseRange } from "./range.js";

/** How to get a tool that is missing, or a version of it within `range`, which `_versionFile` asks for. */
export function suggestInstall(host: Machine, name: string, range?: string, _versionFile?: VersionFile): Remedy {
  const wanted = range && !parseRange(range)?.any ? range.trim() : undefined;
  const known = findKnownTool(name);
  const what = wanted ? `${name} ${wanted}` : name;
  const step = known && setupStep(host, known, wanted);
  if (step) return createRemedy("network", `Add ${step} before this step`);

  const parent = known?.comesWith;
  if (parent && !wanted) {
    const { safety, description, command } = suggestInstall(host, parent);
    const own = command && findInstallCommand(host, known);
    return own
      ? createRemedy("network", `Install ${what}`, own)
      : createRemedy(safety, `${description}; ${name} comes with ${parent}`, command);
  }
  const command = known && findInstallCommand(host, known, wanted);
  if (command) return createRemedy("network", `Install ${what}`, command);
  if (known?.name === "yarn" && host.which("corepack").length > 0)
    return createRemedy(
      "global-install",
      `Set packageManager in package.json to ${what}, and enable Corepack`,
      "corepack enable",
    );
  // A plugin is found by its parent, not through PATH.
  if (known?.name.includes(" ")) return createRemedy("global-install", `Install ${what}`);
  return createRemedy("global-install", `Install ${what} and put it ${wanted ? "first " : ""}on PATH`);
}

/** What to do about a tool that is on PATH but whose version command failed. */
export function suggestRepair(host: Host, name: string, run: ExecResult, path: string): Remedy {
  const failure = { name, path, output: stripControlCodes(keepStart(run.output, 8000)), exitCode: run.exitCode };
  const install = suggestInstall(host, name);
  const known = findKnownTool(name);
  const step = known && setupStep(host, known);
  // A package manager does nothing for a package that it believes is installed, so its command is not offered.
  const reinstall = createRemedy(
    "global-install",
    `Reinstall ${name}${step ? `, or add ${step} before this step` : ""}`,
  );
  return remedyForCause(host, failure, install) ?? reinstall;
}

function setupStep(host: Machine, { action }: KnownTool, range?: string): string | undefined {
  if (!action || host.env.GITHUB_ACTIONS !== "true") return undefined;
  const [uses, input] = action;
  if (!input || !range) return uses;
  // Few actions take a range, and each has its own syntax for one.
  return /^v?[\d.]+$/.test(range) ? `${uses} with ${input} ${range}` : `${uses} with a ${input} that meets ${range}`;
}

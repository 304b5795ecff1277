import type { ExecResult, Host } from "../../../host/types.js";
import { type JsonObject, tryParseJson } from "../../../parsing/json.js";
import { compareVersionNumbers, parseVersionNumbers } from "../../../parsing/version-numbers.js";
import { createRemedy } from "../../../report/remedies.js";
import type { Remedy } from "../../../report/schema.js";
import { formatCommand } from "../../../wording/phrases.js";
import { ask } from "./command.js";
import { filled, objectOf, textOf } from "./json-file.js";
import { renderTemplate } from "./template.js";

const FETCHES = /https?:\/\/|\b(npx|npm|pnpm|yarn|pipx?|cargo|brew|apt|curl|wget)\b/;

/** The program that runs forge-5-loop. */
export interface Runner {
  /** The config's `loopRunner` over the schema's defaults. */
  settings: JsonObject;
  bin: string;
  defaultBin: string | null;
  /** Null if it is not on PATH. */
  path: string | null;
}

export interface VersionAnswer {
  command: string;
  result: ExecResult;
  /** The `version` that it printed, whether or not that parses. */
  reported: unknown;
}

/** Undefined if the schema has no defaults for it. */
export function runnerOf(host: Host, schema: JsonObject, config: JsonObject): Runner | undefined {
  const rules = Object.entries(objectOf(objectOf(objectOf(schema.properties).loopRunner).properties));
  if (rules.length === 0) return undefined;
  const defaults = Object.fromEntries(rules.map(([name, rule]) => [name, objectOf(rule).default]));
  const settings = { ...defaults, ...objectOf(config.loopRunner) };
  const bin = textOf(settings.bin) ?? "";
  return { settings, bin, defaultBin: textOf(defaults.bin), path: pathOf(host, bin) };
}

export const pathOf = (host: Host, name: string | null) => (name && host.which(name)[0]?.path) || null;

/** Undefined if there is nothing that may be run. */
export async function askVersion(host: Host, runner: Runner, signal: AbortSignal): Promise<VersionAnswer | undefined> {
  const argv = renderTemplate(textOf(runner.settings.versionCommand), { bin: runner.bin });
  if (!argv || !runner.path) return undefined;
  const result = await ask(host, argv, { signal });
  const reported = result.exitCode === 0 ? objectOf(tryParseJson(result.stdout)).version : undefined;
  return { command: formatCommand(argv), result, reported };
}

/** `X.Y.Z`, from a plain version. A pre-release is not one. */
export function plainVersion(value: unknown): string | null {
  return /^v?((?:0|[1-9]\d*)\.(?:0|[1-9]\d*)\.(?:0|[1-9]\d*))$/.exec(textOf(value)?.trim() ?? "")?.[1] ?? null;
}

export function isOlder(version: string, than: string): boolean {
  return compareVersionNumbers(parseVersionNumbers(version), parseVersionNumbers(than)) < 0;
}

export function installRemedy({ settings, bin }: Runner): Remedy {
  const hint = filled(settings.installHint);
  if (!hint) return createRemedy("global-install", `Install ${bin}`);
  return createRemedy(FETCHES.test(hint) ? "network" : "global-install", hint, /`([^`]+)`/.exec(hint)?.[1]?.trim());
}

/** One of the runner's own verbs, applied to the project. */
export function projectRemedy({ bin }: Runner, verb: string, description: string): Remedy {
  return createRemedy("local-write", description, formatCommand([bin, verb, "."]));
}

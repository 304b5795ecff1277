import type { Check } from "../checks/check.js";
import type { Host } from "../host/types.js";
import { listDefaultPacks, type PackName } from "../options/packs.js";
import { type ConfigurableKey, type Options, readDefault } from "../options/parse.js";
import { OPTION_ROWS, type OptionKeyWith, type OptionValue } from "../options/table.js";
import type { Selector } from "../options/value-types.js";
import { allowSlowStart } from "../tools/time-limit.js";
import { combineTools } from "./combine-tools.js";
import type { FileSettings } from "./file-settings.js";
import { type ConfigText, findConfig } from "./find.js";

type DefaultedKey = ConfigurableKey & OptionKeyWith<{ default: string }>;
type ConfigurableValues = Pick<Options, ConfigurableKey> & { [Key in DefaultedKey]: OptionValue<Key> };

/** Everything that a run needs to know: the options, over the config file, over the defaults. */
export type Settings = Omit<FileSettings & ConfigurableValues, "packs" | "skip" | "promote"> & {
  packs: readonly PackName[];
  /** Whether an option or the file named the packs. */
  arePacksNamed: boolean;
  /** The packs of the file, or the default ones, that do not run here. */
  packsOff: readonly PackName[];
  only: Selector[];
  skip: Selector[];
  promote: Selector[];
  /** Without a baseline, no `drift-NAME` can come about. */
  hasBaseline: boolean;
};

export interface SettingsContext {
  host: Host;
  root: string;
  /** The checks that a caller of the library gave. */
  callerChecks?: readonly Check[];
  /** The entry saves every report, as the action does, with or without `output`. */
  savesReport?: boolean;
  onConfigRead?(config: ConfigText): void;
}

const NO_FILE: FileSettings = { tools: [], checks: [], causes: [], packOptions: {}, configBase: "." };

/** Finds and reads the config file, and lays the options over it. */
export async function loadSettings(options: Options, context: SettingsContext): Promise<Settings> {
  const found = await findConfig(options, context.host, context.root);
  if (found) context.onConfigRead?.(found);
  return parseSettings(options, found, context);
}

/** Lays the options over a config that has been read already, or over none. */
export async function parseSettings(
  options: Options,
  found: ConfigText | undefined,
  context: SettingsContext,
): Promise<Settings> {
  const { host, root, callerChecks = [], savesReport } = context;
  let file = { ...NO_FILE, configBase: host.cwd };
  if (found) {
    // The YAML parser and zod take longer to load than a run without a config takes in all.
    const { loadConfig } = await import("./load.js");
    file = loadConfig(found, { root, packs: options.packs, callerIds: callerChecks.map(({ id }) => id) });
  }
  return resolveSettings(options, { ...file, checks: [...file.checks, ...callerChecks] }, savesReport);
}

export function resolveSettings(options: Options, file = NO_FILE, savesReport = false): Settings {
  const values = resolveConfigurableValues(options, file);
  const hasBaseline = options.baseline !== undefined;
  const packs =
    values.packs ??
    listDefaultPacks({
      keepsReport: savesReport || hasBaseline || options.output !== undefined,
      failsOnWarnings: values.failOn === "warn",
    });
  const packsElsewhere = file.packs ?? listDefaultPacks({ keepsReport: true, failsOnWarnings: false });
  const tools = combineTools([...options.require, ...options.optional], file.tools);
  const isTimeoutChosen = (options.timeoutMs ?? file.timeoutMs) !== undefined;
  return {
    ...file,
    ...values,
    tools: isTimeoutChosen ? tools : tools.map(allowSlowStart),
    packs,
    arePacksNamed: values.packs !== undefined,
    packsOff: packsElsewhere.filter((name) => !packs.includes(name)),
    only: options.only ?? [],
    skip: values.skip ?? [],
    promote: values.promote ?? [],
    hasBaseline,
  };
}

function resolveConfigurableValues(options: Options, file: FileSettings): ConfigurableValues {
  const entries = OPTION_ROWS.filter((row) => row.config).map((row) => {
    const key = row.key as ConfigurableKey;
    return [key, options[key] ?? file[key] ?? readDefault(row)];
  });
  return Object.fromEntries(entries);
}

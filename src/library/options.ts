import type { Check } from "../checks/check.js";
import { DoctorError } from "../errors.js";
import type { Env } from "../host/types.js";
import type { OptionSource } from "../options/parse.js";
import {
  OPTION_ROWS,
  type OptionKey,
  type OptionKeyWith,
  type OptionTable,
  type OptionValue,
} from "../options/table.js";
import { suggestNearest } from "../wording/suggest.js";

type CamelCase<Name extends string> = Name extends `${infer First}-${infer Rest}`
  ? `${First}${Capitalize<CamelCase<Rest>>}`
  : Name;

/** How a caller writes a value of each kind. */
interface LibraryValues<Key extends OptionKey> {
  switch: boolean;
  text: string;
  /** Such as `500ms` or `10s`. */
  duration: string;
  choice: OptionValue<Key>;
  list: string | readonly string[];
  ids: string | readonly string[];
}

/** These mean the same as the action's inputs of the same names. */
type SharedOptions = {
  [Key in OptionKeyWith<{
    library: true;
  }> as CamelCase<OptionTable[Key]["name"]>]?: LibraryValues<Key>[OptionTable[Key]["type"]["kind"]];
};

export interface DoctorOptions extends SharedOptions {
  /** The caller's own checks, which run after the built-in and declared ones. */
  checks?: readonly Check[];
  cwd?: string;
  /** In place of `process.env`. */
  env?: Env;
  /** Cancels the run. The report then has the exit code 130. */
  signal?: AbortSignal;
}

const LIBRARY_ONLY_KEYS: Exclude<keyof DoctorOptions, keyof SharedOptions>[] = ["checks", "cwd", "env", "signal"];

/** A misspelt `require` would otherwise demand nothing, and pass. */
export function rejectUnknownKeys(options: DoctorOptions): void {
  const sharedKeys = OPTION_ROWS.filter((row) => row.library).map(({ name }) => toCamelCase(name));
  const knownKeys = [...sharedKeys, ...LIBRARY_ONLY_KEYS];
  const unknownKey = Object.keys(options).find((key) => !knownKeys.includes(key));
  if (unknownKey === undefined) return;
  throw new DoctorError("E_USAGE", `"${unknownKey}" is not an option.${suggestNearest(unknownKey, knownKeys)}`);
}

/** Gives a caller's options as text, in which form the inputs and flags also arrive. */
export function toOptionSource(options: DoctorOptions): OptionSource {
  return {
    nameOf: toCamelCase,
    get(option) {
      const value: unknown = Reflect.get(options, toCamelCase(option));
      if (value === undefined) return undefined;
      if (!Array.isArray(value)) return String(value);
      // Blank text would mean the default packs.
      return value.length === 0 && option === "packs" ? "none" : value.join("\n");
    },
  };
}

function toCamelCase(name: string): string {
  return name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());
}

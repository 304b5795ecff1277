import type { Check } from "../checks/check.js";
import { DoctorError } from "../errors.js";
import type { Env } from "../host/types.js";
import type { Source } from "../options/parse.js";
import type { Policy } from "../report/verdict.js";
import { suggestNearest } from "../wording/suggest.js";

type List = string | readonly string[];

/** The members that share a name with an input of the action mean the same, and take the same text. */
export interface DoctorOptions {
  require?: List;
  optional?: List;
  strict?: boolean;
  config?: string;
  packs?: List;
  only?: List;
  skip?: List;
  promote?: List;
  failOn?: Policy["failOn"];
  /** Such as `500ms` or `10s`. */
  timeout?: string;
  deadline?: string;
  reports?: List;
  baseline?: string;
  label?: string;
  /** The caller's own checks, which run after the built-in and declared ones. */
  checks?: readonly Check[];
  cwd?: string;
  /** In place of `process.env`. */
  env?: Env;
  /** Cancels the run. The report then has the exit code 130. */
  signal?: AbortSignal;
}

/** As an object, so that the compiler keeps it complete. */
const KNOWN = Object.keys({
  require: true,
  optional: true,
  strict: true,
  config: true,
  packs: true,
  only: true,
  skip: true,
  promote: true,
  failOn: true,
  timeout: true,
  deadline: true,
  reports: true,
  baseline: true,
  label: true,
  checks: true,
  cwd: true,
  env: true,
  signal: true,
} satisfies Record<keyof DoctorOptions, true>);

/** A misspelt `require` would otherwise demand nothing, and pass. */
export function rejectUnknownKeys(options: DoctorOptions): void {
  const stranger = Object.keys(options).find((key) => !KNOWN.includes(key));
  if (stranger) throw new DoctorError("E_USAGE", `"${stranger}" is not an option.${suggestNearest(stranger, KNOWN)}`);
}

/** The options as the text that the other doors give. */
export function sourceOf(options: DoctorOptions): Source {
  const nameOf = (option: string) => (option === "fail-on" ? "failOn" : option);
  return {
    nameOf,
    get(option) {
      const value: unknown = Reflect.get(options, nameOf(option));
      if (Array.isArray(value)) return value.length === 0 && option === "packs" ? "none" : value.join("\n");
      return value === undefined ? undefined : String(value);
    },
  };
}

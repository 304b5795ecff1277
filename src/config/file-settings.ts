import type { Check } from "../checks/check.js";
import type { ProjectRule } from "../explain/types.js";
import type { ConfigurableKey, Options } from "../options/parse.js";
import type { ToolSpec } from "../tools/spec.js";

/** What a config file says. */
export interface FileSettings extends Pick<Options, ConfigurableKey> {
  tools: ToolSpec[];
  checks: DeclaredCheck[];
  causes: ProjectRule[];
  packOptions: Readonly<Record<string, Readonly<Record<string, string | undefined>> | undefined>>;
  /** Where its relative paths start. */
  configBase: string;
}

export interface DeclaredCheck extends Check {
  /** `file:line`, for a mistake that only the plan can find. */
  where?: string;
}

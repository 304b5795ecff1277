import { getInput } from "@actions/core";
import type { OptionSource } from "../options/parse.js";
import { OPTION_ROWS } from "../options/table.js";

/** Masking a shorter text would also mask ordinary words. */
const MIN_SECRET_LENGTH = 4;

/** The step's inputs. They are not trimmed, since the indentation of inline YAML matters. */
export const inputs: OptionSource = {
  get(name) {
    // The runner also passes on what action.yml does not declare, such as a stray `version`.
    const isInput = OPTION_ROWS.some((row) => row.name === name && row.input);
    return isInput ? getInput(name, { trimWhitespace: false }) : undefined;
  },
  nameOf: (name) => `Input "${name}"`,
};

/** The credentials of the step, which may not look like secrets by their names. */
export function listStepSecrets(): string[] {
  return [getInput("token")].filter((token) => token.length >= MIN_SECRET_LENGTH);
}

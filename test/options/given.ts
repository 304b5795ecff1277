import { parseOptions } from "../../src/options/parse.js";

/** The options that these flags give. */
export const given = (flags = {}) =>
  parseOptions({ get: (option) => flags[option], nameOf: (option) => `--${option}` });

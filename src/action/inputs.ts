import { isObject, type JsonObject, tryParseJson } from "../parsing/json.js";

/** The step's inputs. They are read without @actions/core, which takes longer to load than most probes take to run. */
export const inputs = {
  get: (name: string) => process.env[`INPUT_${name.toUpperCase()}`],
  nameOf: (name: string) => `Input "${name}"`,
};

/** `toJSON(matrix)`, which is `null` in a job without one. */
export function parseMatrix(text: string): JsonObject | undefined {
  const value = tryParseJson(text);
  return value === null ? {} : isObject(value) ? value : undefined;
}

/** What an artifact's name may start with, on every file system that it can be downloaded to. */
export function parsePrefix(text: string): string | undefined {
  return text.length <= 100 && !/["*/:<>?\\|\p{Cc}]/u.test(text) ? text : undefined;
}

/** The credentials of the step, which may not look like secrets by their names. */
export function stepSecrets(): string[] {
  return [inputs.get("token")?.trim() ?? ""].filter((token) => token.length >= 4);
}

import { getInput } from "@actions/core";
import { isObject, type JsonObject, tryParseJson } from "../parsing/json.js";

/** The step's inputs. They are not trimmed, since the indentation of inline YAML matters. */
export const inputs = {
  get: (name: string) => getInput(name, { trimWhitespace: false }),
  nameOf: (name: string) => `Input "${name}"`,
};

/** `toJSON(matrix)`, which is `null` in a job without one. */
export function parseMatrix(text: string): JsonObject | undefined {
  const value = tryParseJson(text);
  if (value === null) return {};
  return isObject(value) ? value : undefined;
}

/** What an artifact's name may start with, on every file system that it can be downloaded to. */
export function parsePrefix(text: string): string | undefined {
  return text.length <= 100 && !/["*/:<>?\\|\p{Cc}]/u.test(text) ? text : undefined;
}

/** The credentials of the step, which may not look like secrets by their names. */
export function listStepSecrets(): string[] {
  return [getInput("token")].filter((token) => token.length >= 4);
}

import { type Entry, entry, notAVersion, rangeChoice } from "../pin.js";
import { readToml } from "./toml.js";

/** The standard `requires-python`, and the dependency on Python that Poetry keeps in its own table. */
export function readPyproject(text: string): Entry[] {
  return readToml(text, (at) =>
    [at("project", "requires-python"), at("tool", "poetry", "dependencies", "python")].flatMap(({ value, line }) => {
      if (value === undefined || value === "") return [];
      if (typeof value !== "string") return [notAVersion("python", value, line)];
      // Poetry takes a single bar for "or".
      return [entry("python", value, rangeChoice(value.replace(/\|+/g, "||"), { python: true }), line)];
    }),
  );
}

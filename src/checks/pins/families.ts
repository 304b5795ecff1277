import { listKnownTools } from "../../tools/known/index.js";

/** Programs that share another's version, and names of asdf plugins that the table of known tools lacks. */
const RELATIVES = new Map(
  Object.entries({ python3: "python", cargo: "rustc", javac: "java", "dotnet-core": "dotnet" }),
);

let rowNames: Map<string, string> | undefined;

/**
 * The known tool whose pins hold for `name`. The result is always the name of a row of the table and never the text
 * that was passed in, so a pin file cannot choose what is run. `knownTool` will not do: it also answers to names such
 * as `python3.12`, which carry a version of their own.
 */
export function pinnedTool(name: string): string | undefined {
  rowNames ??= new Map(
    listKnownTools().flatMap((row) => [row.name, ...(row.aliases ?? [])].map((key) => [key.toLowerCase(), row.name])),
  );
  const key = name.toLowerCase();
  const row = rowNames.get(key);
  return RELATIVES.get(row ?? key) ?? row;
}

import { createScanner } from "jsonc-parser";
import type { Host } from "../../../host/types.js";
import { STAGES } from "../registry.js";
import { type JsonFile, objectOf, readJsonFile } from "./json-file.js";

export interface ForgeConfig extends JsonFile {
  duplicateKeys: string[];
  invalidAutoVerifyKeys: string[];
}

export async function readConfig(host: Host, path: string): Promise<ForgeConfig> {
  const file = await readJsonFile(host, path);
  const verifiable: readonly string[] = STAGES.slice(0, -1);
  const stages = Object.keys(objectOf(file.value.autoVerifyStages));
  return {
    ...file,
    duplicateKeys: repeatedKeys(file.text ?? ""),
    invalidAutoVerifyKeys: stages.filter((stage) => !verifiable.includes(stage)).sort(),
  };
}

/** Each repetition in valid JSON, an inner object's before its parent's. By tokens, since `visit` recurses. */
function repeatedKeys(json: string): string[] {
  const scanner = createScanner(json, true);
  const open: { seen: Set<string>; again: string[] }[] = [];
  const repeated: string[][] = [];
  let previous = "";
  while (scanner.getPosition() < json.length) {
    scanner.scan();
    const first = json[scanner.getTokenOffset()];
    const object = open.at(-1);
    if (first === "{") open.push({ seen: new Set(), again: [] });
    else if (first === "}") repeated.push(open.pop()?.again ?? []);
    else if (first === ":" && object?.seen.has(previous)) object.again.push(previous);
    else if (first === ":") object?.seen.add(previous);
    previous = scanner.getTokenValue();
  }
  return repeated.flat();
}

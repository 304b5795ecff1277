import { isObject, type JsonObject, tryParseJson } from "../../../parsing/json.js";
import type { Entry, Line } from "../pin.js";

export type LineOf = (...path: (string | number)[]) => Line;

/** The entries that `read` finds in a JSON object. The second parser is loaded only for comments, a fault or a line. */
export async function readJson(
  text: string,
  { comments }: { comments: boolean },
  read: (document: JsonObject, lineOf: LineOf) => Entry[],
): Promise<Entry[]> {
  let document = tryParseJson(text);
  if (document === undefined) {
    const parsed = (await import("./jsonc.js")).parseJsonc(text, comments);
    if ("fault" in parsed) return [parsed];
    document = parsed.value;
  }
  if (!isObject(document)) return [{ fault: "it is not a JSON object" }];
  const lineOf: LineOf =
    (...path) =>
    async () =>
      (await import("./jsonc.js")).lineOfMember(text, path);
  return read(document, lineOf);
}

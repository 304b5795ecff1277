import type { ParseError } from "jsonc-parser";
import { isObject, type JsonObject, tryParseJson } from "./json.js";
import { getLineAt, TextError } from "./text-error.js";

/** Finds a line when it is asked for, since that takes a parser which a passing run need not load. */
export type LazyLine = () => Promise<number | undefined>;

export interface JsonDocument {
  content: JsonObject;
  /** The line of the member at `path`. */
  lineOf(...path: (string | number)[]): LazyLine;
}

/** A file that holds one JSON object. Rejects with a `TextError`. */
export async function parseJsonDocument(text: string, { allowComments = false } = {}): Promise<JsonDocument> {
  let content = tryParseJson(text);
  if (content === undefined) content = await parseWithPositions(text, allowComments);
  if (!isObject(content)) throw new TextError("it is not a JSON object", 1);
  return {
    content,
    lineOf(...path) {
      return () => findMemberLine(text, path);
    },
  };
}

async function parseWithPositions(text: string, allowComments: boolean): Promise<unknown> {
  const { parse, printParseErrorCode } = await import("jsonc-parser");
  const errors: ParseError[] = [];
  let content: unknown;
  try {
    content = parse(text, errors, { disallowComments: !allowComments, allowTrailingComma: allowComments });
  } catch {
    // The parser recurses, so deep nesting exhausts the stack.
    throw new TextError("it is not valid JSON, or is nested too deeply");
  }
  const [firstError] = errors;
  if (!firstError) return content;
  const reason = printParseErrorCode(firstError.error).replace(/(?<=.)[A-Z]/g, " $&");
  throw new TextError(`it is not valid JSON: ${reason.toLowerCase()}`, getLineAt(text, firstError.offset));
}

async function findMemberLine(text: string, path: (string | number)[]): Promise<number | undefined> {
  const { findNodeAtLocation, parseTree } = await import("jsonc-parser");
  try {
    const tree = parseTree(text);
    const node = tree && findNodeAtLocation(tree, path);
    return node && getLineAt(text, node.offset);
  } catch {
    // Nesting that JSON.parse took may be too deep for this parser.
    return undefined;
  }
}

import { findNodeAtLocation, type ParseError, parse, parseTree, printParseErrorCode } from "jsonc-parser";
import type { Fault } from "../pin.js";

export function parseJsonc(text: string, comments: boolean): { value: unknown } | Fault {
  const errors: ParseError[] = [];
  try {
    const value: unknown = parse(text, errors, { disallowComments: !comments, allowTrailingComma: comments });
    const [first] = errors;
    if (!first) return { value };
    const reason = printParseErrorCode(first.error).replace(/(?<=.)[A-Z]/g, " $&");
    return { fault: `it is not valid JSON: ${reason.toLowerCase()}`, line: lineAt(text, first.offset) };
  } catch {
    // The parser recurses, so deep nesting exhausts the stack.
    return { fault: "it is not valid JSON, or is nested too deeply" };
  }
}

export function lineOfMember(text: string, path: (string | number)[]): number | undefined {
  try {
    const tree = parseTree(text);
    const node = tree && findNodeAtLocation(tree, path);
    return node && lineAt(text, node.offset);
  } catch {
    return undefined;
  }
}

/** An error at the very end belongs to the last line that has text. */
const lineAt = (text: string, offset: number) => text.trimEnd().slice(0, offset).split("\n").length;

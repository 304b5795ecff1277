import type * as z from "zod";
import type { JsonObject } from "../../parsing/json.js";
import type { Check, Outcome } from "../check.js";

/** One kind of check that a config file can declare. */
export interface Kind {
  /** The config key that selects it, such as `tcp`. */
  key: string;
  /** That key and the kind's other keys. The keys that all kinds share are added by the config. */
  shape: z.ZodRawShape;
  /** Takes an entry that `shape` has accepted and transformed. */
  build(entry: Record<string, unknown>, context: KindContext): BuiltCheck;
}

export interface KindContext {
  /** Where the config's relative paths start, and where its commands run. */
  base: string;
  /** The repository's root. A `location.file` is relative to it. */
  root: string;
  healthReaders: readonly HealthReader[];
}

/** Knows the contract of one MCP server's health tool. */
export interface HealthReader {
  /** The tool's name. A check that names no tool calls this one, if the server offers it. */
  tool: string;
  /** Undefined for an answer that is not of this contract. */
  read(answer: JsonObject): Outcome | undefined;
}

/** The entry's own `title` and `scope` win over these. */
export type BuiltCheck = Pick<Check, "probe" | "title" | "scope" | "wanted">;

export function defineKind<Shape extends z.ZodRawShape>(
  key: keyof Shape & string,
  shape: Shape,
  build: (entry: z.output<z.ZodObject<Shape>>, context: KindContext) => BuiltCheck,
): Kind {
  return { key, shape, build: build as Kind["build"] };
}

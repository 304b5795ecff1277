import * as z from "zod";
import { KINDS } from "../checks/declared/index.js";
import { isObject } from "../parsing/json.js";
import { createCheckSchema, toolSchema, topLevelSchema } from "./schema.js";

/** The JSON Schema of the config file, for editors. What only the loader can tell, such as a bad range, it lets pass. */
export function buildConfigJsonSchema(): object {
  const tool = z.union([toolSchema, toolSchema.shape.version.unwrap(), z.literal([true, ""]), z.null()]);
  const check = z.union(KINDS.map((kind) => createCheckSchema(kind).meta({ title: `${kind.key} check` })));
  const keys = {
    ...topLevelSchema.shape,
    tools: z.record(z.string(), tool).describe("The tools that must be on PATH, each with a range or a map of keys."),
    checks: z.array(check).describe("Each has an id and the key of one kind."),
  };
  // A key with nothing under it is the same as no key.
  const nullable = Object.entries(keys).map(([key, schema]) => [
    key,
    schema.nullish().meta({ description: schema.description }),
  ]);
  const config = z.strictObject(Object.fromEntries(nullable)).meta({ title: "ci-doctor config" });
  // Draft 7 is the newest that editors support in full.
  const schema = z.toJSONSchema(config, { io: "input", target: "draft-7" });
  return JSON.parse(JSON.stringify(schema), (_, node: unknown) => allowSingleItem(node));
}

function allowSingleItem(node: unknown): unknown {
  if (!isObject(node) || !node.singleItem || !isObject(node.items)) return node;
  const { singleItem: _, description, ...list } = node;
  // Words from a fixed set may also share one line: `host, pins`.
  const word = Array.isArray(node.items.enum) && `(${node.items.enum.join("|")})`;
  const line = word ? [{ type: "string", pattern: `^${word}([, ]+${word})+$` }] : [];
  return { description, anyOf: [list, node.items, ...line] };
}

import * as z from "zod";
import { commandField, parsedField, patternField, textField } from "../checks/declared/fields.js";
import type { Kind } from "../checks/declared/kind.js";
import { PACK_NAMES, parseFlag } from "../options/parse.js";
import { ID_PATTERN } from "../report/ids.js";
import type { Remedy } from "../report/schema.js";
import { SAFETIES, type Safety, SCOPES, SEVERITIES } from "../report/status.js";
import { FAIL_ON } from "../report/verdict.js";
import { parseRange, RANGE_HINT } from "../tools/range.js";
import { DURATION_HINT, parseDuration } from "../wording/units.js";

const duration = parsedField(parseDuration, DURATION_HINT);
const flag = z.preprocess((value) => (typeof value === "string" ? (parseFlag(value) ?? value) : value), z.boolean());
const range = parsedField((written) => parseRange(written)?.text, RANGE_HINT);
const choice = <const Values extends readonly string[]>(values: Values) =>
  z.preprocess((value) => (typeof value === "string" ? value.toLowerCase() : value), z.enum(values));
/** Like the inputs, a list of words may be written on one line with commas. */
const words = <Item extends z.ZodType>(item: Item) =>
  z
    .preprocess((value) => (typeof value === "string" ? value.split(/[\s,]+/).filter(Boolean) : value), z.array(item))
    .meta({ singleItem: true });
const platforms = words(choice(["linux", "macos", "windows"]))
  .refine((list) => list.length > 0, "name at least one platform, or leave the key out")
  .describe("Elsewhere the check is na.");

const remedy = z
  .union([
    textField,
    z.strictObject({
      description: textField.describe("What to do."),
      command: textField.optional().describe("Shown, and never run."),
      safety: choice(SAFETIES).optional().describe("How far the remedy reaches."),
    }),
  ])
  .describe("What to show with a finding.");

export function toRemedy(written: z.output<typeof remedy> | undefined, usualSafety: Safety): Remedy | undefined {
  if (written === undefined) return undefined;
  const {
    description,
    command = null,
    safety = usualSafety,
  } = typeof written === "string" ? { description: written } : written;
  return { description, command, safety };
}

export const toolEntry = z.strictObject({
  version: range.optional().describe("An npm or Python range, a version or a channel."),
  required: flag.optional().describe("With false, a problem only warns."),
  args: z
    .union([textField, z.array(textField)])
    .optional()
    .describe("What makes the tool print its version."),
  pattern: patternField("m").optional().describe("A regular expression whose first group is the version."),
  command: commandField.optional().describe("The program to ask, where that is not the tool's name."),
  platforms: platforms.optional(),
  timeout: duration.optional(),
  remedy: remedy.optional(),
});

/** The keys that every kind of check takes. */
export const commonKeys = z.object({
  id: z.string().regex(ID_PATTERN, "an id is lower-case letters, digits and hyphens, and starts with a letter"),
  title: textField.optional(),
  severity: choice(SEVERITIES).optional().describe("An advisory check only warns."),
  scope: choice(SCOPES).optional().describe('"repository" where the commit alone decides the check.'),
  needs: words(textField).optional().describe("Ids that must be ok first."),
  platforms: platforms.optional(),
  timeout: duration.optional().describe("The limit of one attempt."),
  wait: duration.optional().describe("Try again until it passes, for this long."),
  remedy: remedy.optional(),
});

export const checkEntry = (kind: Kind) => z.strictObject({ ...commonKeys.shape, ...kind.shape });

/** `tools` and `checks` are only outlined here. Each entry is read by itself, so that its mistakes can be exact. */
export const topLevel = z.strictObject({
  $schema: textField.optional().describe("Where an editor finds this schema."),
  tools: z.record(z.string(), z.unknown()).optional(),
  checks: z.array(z.unknown()).optional(),
  packs: words(choice([...PACK_NAMES, "none"]))
    .optional()
    .describe("Built-in check sets. Replaces the default, host and pins."),
  "pack-options": z
    .strictObject({
      forge: z
        .strictObject({ root: textField.optional(), "specs-dir": textField.optional(), config: textField.optional() })
        .optional(),
    })
    .optional()
    .describe("The settings of each pack."),
  promote: words(textField).optional().describe("Ids or globs whose findings become errors."),
  skip: words(textField).optional().describe("Ids or globs to leave out."),
  strict: flag.optional().describe("Treat every optional tool as required."),
  "fail-on": choice(FAIL_ON).optional().describe("The least status that fails the job."),
  timeout: duration.optional().describe("The limit of one attempt of a probe."),
  deadline: duration.optional().describe("The limit of all checks together."),
});

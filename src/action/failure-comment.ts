import { describeRun } from "../engine/describe-run.js";
import { openHost } from "../host/open.js";
import { parseOptions } from "../options/parse.js";
import type { OptionName } from "../options/table.js";
import type { Redact } from "../report/redact.js";
import { inputs } from "./inputs.js";
import { writeOrWarn } from "./publish.js";
import { writeAnnotations } from "./runner.js";
import { openStep } from "./step.js";

/** The inputs that find a step's comment. Any other may be the one that was refused. */
const COMMENT_INPUTS: readonly OptionName[] = ["comment", "token", "label", "matrix"];

/** Puts the reason for exit 2 in place of the comment that an earlier run left. Never rejects. */
export async function replaceCommentWithFailure(message: string, signal: AbortSignal, redact: Redact): Promise<void> {
  const options = parseCommentInputs();
  if (!options || options.comment === "never") return;
  const step = openStep({ ...options, signal }, redact);
  await writeOrWarn(step, "The pull request comment", async () => {
    const { label } = describeRun(openHost(undefined, "The workspace").host, options.label, options.matrix);
    const isExplaining = inputs.get("mode")?.trim().toLowerCase() === "explain";
    const { commentOnFailure } = await import("./comment.js");
    await commentOnFailure(step, { label: redact(label), isExplaining }, message);
  });
  writeAnnotations(step.notes);
}

function parseCommentInputs() {
  try {
    return parseOptions({ ...inputs, get: (name) => (COMMENT_INPUTS.includes(name) ? inputs.get(name) : undefined) });
  } catch {
    return undefined;
  }
}

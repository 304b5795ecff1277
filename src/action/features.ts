import type { EntryFeatures } from "../commands/check.js";
import type { MergeExtras } from "../commands/merge.js";
import type { Session } from "../engine/session.js";
import { getErrorMessage } from "../errors.js";
import type { Step } from "../github/step.js";

/** The argument that makes the action's own script the relay of a `run` command. */
export const RELAY_FLAG = "--relay";

/** What the commands can do only inside a workflow. Each loads its client when it is called. */
export function createActionFeatures({ host, redact }: Session, step: Step): EntryFeatures & MergeExtras {
  return {
    matrix: step.matrix,
    download: async (signal) => (await import("../github/legs.js")).downloadLegs(step, signal),
    async runCommand(command, maxBytes, signal) {
      const [{ relayFor }, { runThrough }] = await Promise.all([import("../host/relay.js"), import("./run-input.js")]);
      return runThrough(relayFor(host, RELAY_FLAG, command), redact, maxBytes, signal);
    },
    async lastGreen(label, legIn) {
      try {
        const found = await (await import("../github/last-green.js")).fetchLastGreen(step, label, legIn);
        if (typeof found !== "string") return found;
        step.note("notice", `There is no baseline to compare with: ${found}.`);
      } catch (error) {
        step.note("warning", `The baseline could not be fetched: ${getErrorMessage(error)}.`);
      }
      return undefined;
    },
  };
}

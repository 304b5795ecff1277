import type { Dialect, StepRecorder } from "./steps.js";

const COMMAND = /^\[Pipeline\] (?:sh|bat|powershell|pwsh|checkout|git)\b/;
const AFTER_THE_WORK =
  /^(?:\[Pipeline\] \{ \(Declarative: Post Actions\)|Post stage$|Stage ".*" skipped due to earlier failure|Failed in branch )/;

/** A pipeline says that it failed only at its very end, so the step is the last command before it began to skip. */
export function createJenkinsDialect(steps: StepRecorder): Dialect {
  let stage: string | undefined;
  /** Parallel branches print into each other, so they are read as one step. */
  let isParallel = false;
  /** The `post` block of a stage also runs when the stage passed, and then the next stage goes on. */
  let isPostStage = false;
  return (line) => {
    const { text } = line;
    if (/^Build step '.*' marked build as failure/.test(text)) {
      steps.fail(line);
      steps.isTidyingUp = true;
      return true;
    }
    if (text.startsWith("Finished: ") && /^Finished: (?:SUCCESS|FAILURE|UNSTABLE|ABORTED)$/.test(text)) {
      steps.hasEnded = true;
      if (text !== "Finished: SUCCESS") steps.fail(line);
      return true;
    }
    if (AFTER_THE_WORK.test(text)) {
      isPostStage = text === "Post stage" && (isPostStage || !steps.isTidyingUp);
      steps.isTidyingUp = true;
      return true;
    }
    if (!text.startsWith("[Pipeline] ")) return false;
    stage = /^\[Pipeline\] \{ \((.+)\)$/.exec(text)?.[1] ?? stage;
    if (text === "[Pipeline] End of Pipeline" || (isPostStage && text === "[Pipeline] stage"))
      steps.isTidyingUp = false;
    const startsStep = text === "[Pipeline] parallel" || (COMMAND.test(text) && !isParallel);
    if (startsStep && !steps.isTidyingUp) steps.start({ name: stage });
    if (text.endsWith(" parallel")) isParallel = text === "[Pipeline] parallel";
    return true;
  };
}

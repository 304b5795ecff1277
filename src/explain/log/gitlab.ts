import type { Dialect, StepRecorder } from "./steps.js";

const TIDYING_UP =
  /^(?:Running after[_ ]script|Uploading artifacts for|Saving cache for|Cleaning up (?:project directory|file based variables))/;

/** GitLab echoes each command of a script after `$ `, and gives its verdict only after it has tidied up. */
export function createGitLabDialect(steps: StepRecorder): Dialect {
  let isGitLab = false;
  return (line) => {
    const text = line.text.startsWith("section_")
      ? line.text.replace(/^(?:section_(?:start|end):\d+:[\w.-]+)+/, "")
      : line.text;
    if (text.startsWith("ERROR: Job failed")) {
      steps.fail({ line: line.line, text });
      return true;
    }
    if (TIDYING_UP.test(text)) {
      // An upload that fails the job comes after a script that passed, and then it is the step.
      if (text.includes("for successful job")) steps.start({ name: text });
      else steps.isTidyingUp = true;
      return true;
    }
    if (
      /^(?:Running with gitlab-runner|Executing "(?:step|build)_script" stage|Getting source from Git repository)/.test(
        text,
      )
    ) {
      isGitLab = true;
      steps.start({ name: text.replace(/^Running with .*/, "Preparing the job") });
      return true;
    }
    if (!isGitLab) return false;
    if (text === "Job succeeded") steps.hasEnded = true;
    if (!text.startsWith("$ ") || steps.isTidyingUp) return text === "";
    steps.start({ name: text.slice(2), script: text });
    return true;
  };
}

// Gives actionlint, whose path is the argument, every workflow and step in the docs, with this action as the local one.
import { spawnSync } from "node:child_process";
import { blocks } from "../test/support/docs.mjs";

const examples = blocks("yaml").filter(({ text }) => /\buses:/.test(text));
for (const { where, text } of examples) {
  const whole = /^jobs:/m.test(text)
    ? text
    : `on: push\njobs:\n  example:\n    runs-on: ubuntu-latest\n    steps:\n${text.replace(/^(?=.)/gm, "      ")}`;
  const input = whole.replaceAll("OWNER/ci-doctor@v1", "./");
  // The name puts it inside this repository, so that `with` is checked against action.yml.
  const { status } = spawnSync(process.argv[2], ["-stdin-filename", ".github/workflows/ci.yml", "-"], {
    input,
    stdio: ["pipe", "inherit", "inherit"],
  });
  if (status !== 0) {
    console.error(`actionlint refuses ${where}.`);
    process.exitCode = 1;
  }
}
console.log(`actionlint read ${examples.length} examples.`);

import fs from "node:fs";
import path from "node:path";
import { inProject, medians, run } from "./timing.mjs";
import { describeTwelveTools } from "./tools.mjs";

/** The two costs that every job pays: the action with no inputs, and its post step when the job is green. */
export function measureAction(cwd, rounds) {
  const createFile = (name) => {
    fs.writeFileSync(path.join(cwd, name), "");
    return path.join(cwd, name);
  };
  const env = {
    GITHUB_ACTIONS: "true",
    GITHUB_OUTPUT: createFile("outputs"),
    GITHUB_STATE: createFile("state"),
    GITHUB_STEP_SUMMARY: createFile("summary.md"),
    RUNNER_TEMP: cwd,
    INPUT_ARTIFACT: "false",
    "INPUT_JOB-STATUS": "success",
  };
  const main = { cwd, env, argv: [process.execPath, inProject("dist/action/index.js")] };
  run(main);
  const reportPath = readValue(env.GITHUB_OUTPUT, "report-path");
  if (!JSON.parse(fs.readFileSync(reportPath, "utf8")).inventory) throw new Error("the action took no inventory");
  const postEnv = { ...env, STATE_post: readValue(env.GITHUB_STATE, "post") };

  const mainMs = medians({ floor: describeTwelveTools(cwd).floor, main }, rounds);
  const postMs = medians(
    {
      empty: { cwd, argv: [process.execPath, createFile("empty.cjs")] },
      post: { cwd, env: postEnv, argv: [process.execPath, inProject("dist/action/post.cjs")] },
    },
    rounds,
  );
  return [
    { name: "The action with no inputs, without an upload", value: mainMs.main, unit: "ms" },
    { name: "That action against the floor", value: mainMs.main / mainMs.floor, unit: "×", most: 1.5 },
    { name: "An empty Node script", value: postMs.empty, unit: "ms" },
    { name: "The post step of a green job", value: postMs.post, unit: "ms" },
    { name: "That post step against the empty script", value: postMs.post / postMs.empty, unit: "×", most: 1.5 },
  ];
}

/** A value that the action left in one of the runner's files. */
function readValue(file, name) {
  const lines = fs.readFileSync(file, "utf8").split(/\r?\n/);
  const index = lines.findIndex((line) => line.startsWith(`${name}<<`));
  if (index === -1) throw new Error(`the action did not set ${name}`);
  return lines[index + 1];
}

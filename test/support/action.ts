import fs from "node:fs";
import path from "node:path";
import { parse } from "yaml";
import { project, run, write } from "./machine.js";

export const manifest = parse(fs.readFileSync(path.join(project, "action.yml"), "utf8"));

/** Runs the built action as a runner does. It uploads only where `env` names an artifact service. */
export async function action(m, inputs = {}, settings = {}) {
  const { env = {}, event = {}, node = process.execPath, entry = manifest.runs.main, ...options } = settings;
  const temp = settings.temp ?? fs.mkdtempSync(path.join(m.dir, "temp-"));
  const runner = {
    GITHUB_ACTIONS: "true",
    GITHUB_WORKSPACE: m.cwd,
    GITHUB_REPOSITORY: "example/app",
    GITHUB_WORKFLOW: "CI",
    GITHUB_WORKFLOW_REF: "example/app/.github/workflows/ci.yml@refs/heads/main",
    GITHUB_REF: "refs/heads/main",
    GITHUB_JOB: "build",
    GITHUB_ACTION: "__self",
    GITHUB_RUN_ID: "100",
    GITHUB_RUN_ATTEMPT: "1",
    // A test that forgets its stand-in must not reach the real API.
    GITHUB_API_URL: "no-stand-in:",
    GITHUB_EVENT_PATH: write(
      path.join(fs.mkdtempSync(path.join(m.dir, "event-")), "event.json"),
      JSON.stringify(event),
    ),
    GITHUB_STEP_SUMMARY: write(path.join(temp, "summary.md"), ""),
    GITHUB_OUTPUT: write(path.join(temp, "outputs"), ""),
    RUNNER_TEMP: temp,
  };
  const given = {
    token: "stand-in-token",
    matrix: "null",
    job: "{}",
    "job-status": "success",
    artifact: String("ACTIONS_RESULTS_URL" in env),
    ...inputs,
  };
  for (const name of new Set([...Object.keys(manifest.inputs), ...Object.keys(given)])) {
    runner[`INPUT_${name.toUpperCase()}`] = given[name] ?? manifest.inputs[name].default ?? "";
  }
  const result = await run(m, node, [path.join(project, entry)], {
    ...options,
    env: { ...runner, ...env },
  });
  const written = fs.readFileSync(runner.GITHUB_OUTPUT, "utf8").replaceAll("\r\n", "\n");
  const outputs = Object.fromEntries(
    [...written.matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm)].map(([, name, , value]) => [name, value]),
  );
  const log = result.stdout + result.stderr;
  return {
    code: result.code,
    log,
    outputs,
    summary: fs.readFileSync(runner.GITHUB_STEP_SUMMARY, "utf8"),
    report: outputs["report-path"] && JSON.parse(fs.readFileSync(outputs["report-path"], "utf8")),
    /** The annotations of one level, as their log lines. */
    said: (level) => log.split(/\r?\n/).filter((line) => line.startsWith(`::${level}`)),
  };
}

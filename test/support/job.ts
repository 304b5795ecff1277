// A stand-in for the runner over a whole job: main steps, the project's own steps, and then the post steps.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { onTestFinished } from "vitest";
import { action, manifest } from "./action.js";
import { write } from "./machine.js";

/** The runner holds back about this much of a page before it writes. */
const BUFFER_LENGTH = 4096;

export const stamp = (text) => text.replace(/^(?=.)/gm, "2026-12-01T10:00:00.0000000Z ");
export const passedStep = (command, output) =>
  `##[group]Run ${command}\n${command}\nshell: /usr/bin/bash -e {0}\n##[endgroup]\n${output}\n`;
export const passedAction = (name, output) => `##[group]Run ${name}\nwith:\n  token: ***\n##[endgroup]\n${output}\n`;
export const failedStep = (command, output) =>
  `${passedStep(command, output)}##[error]Process completed with exit code 1.\n`;

/** With `keepsLog`, the job's log is where a runner keeps it. `temp` is its RUNNER_TEMP. */
export function startJob(m, { keepsLog = false, temp = fs.mkdtempSync(path.join(m.dir, "job-")), env = {} } = {}) {
  const pages = path.join(m.dir, "runner/_diag/pages");
  const node = keepsLog ? installNode(path.join(m.dir, "runner/externals/node24")) : process.execPath;
  let writePage = keepsLog ? openPage(path.join(pages, "timeline_job_1.log")) : () => {};
  const log = (text) => writePage(text);
  const uses = [];
  const stepSettings = () => ({
    node,
    temp: fs.mkdtempSync(path.join(temp, "step-")),
    onStart(child) {
      const logOwn = keepsLog ? openPage(path.join(pages, `timeline_step${child.pid}_1.log`)) : () => {};
      child.stdout.on("data", (output) => {
        const text = output.replace(/^::(error|group|endgroup)[^\n]*?::/gm, "##[$1]");
        logOwn(text);
        log(text);
      });
    },
  });

  return {
    pages,
    temp,
    log,
    /** As the runner does after 8 MB, and then it deletes the page before. */
    startPage(number) {
      fs.rmSync(path.join(pages, `timeline_job_${number - 1}.log`));
      writePage = openPage(path.join(pages, `timeline_job_${number}.log`));
    },
    /** As when the runner's own disk is full. */
    stopLogging() {
      writePage = () => {};
    },
    /** Runs a main step. */
    async use(inputs = {}) {
      const stateFile = write(path.join(m.dir, `state-${uses.length}`), "");
      const variables = { ...env, RUNNER_TEMP: temp, GITHUB_STATE: stateFile, GITHUB_ACTION: `use${uses.length}` };
      log(passedAction("example/ci-doctor@v1", ""));
      const result = await action(m, { token: "", ...inputs }, { ...stepSettings(), env: variables });
      for (const [, name, , value] of fs.readFileSync(stateFile, "utf8").matchAll(/^(.+)<<(.+)\r?\n(.*)\r?\n\2/gm)) {
        variables[`STATE_${name}`] = value;
      }
      // The post step's files are made now, since the job may fill the disk.
      const settings = stepSettings();
      for (const name of ["summary.md", "outputs"]) write(path.join(settings.temp, name), "");
      uses.push({ inputs, settings: { ...settings, entry: manifest.runs.post, env: variables } });
      return result;
    },
    /** Runs the post steps, the last use's first, and gives their results in that order. */
    async end(status = "failure") {
      const results = [];
      for (const { inputs, settings } of uses.toReversed()) {
        log("Post job cleanup.\n");
        const result = await action(m, { token: "", ...inputs, "job-status": status }, settings);
        results.push({ ...result, diagnosis: result.report?.diagnoses[0] });
      }
      return results;
    },
  };
}

export const canMount = spawnSync("unshare", ["--map-root-user", "--mount", "true"]).status === 0;

/** A small volume in a mount namespace of its own, reached through the process that holds it. */
export async function mountSmallVolume(m, options = "size=16m") {
  const folder = fs.mkdtempSync(path.join(m.dir, "volume-"));
  const script = 'mount -t tmpfs -o "$1" tmpfs "$0" && echo mounted && exec cat';
  const holder = spawn("unshare", ["--map-root-user", "--mount", "sh", "-c", script, folder, options]);
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, "data");
  const volume = `/proc/${holder.pid}/root${folder}`;
  const { blocks, bsize } = fs.statfsSync(volume);
  if (blocks * bsize > 64 * 2 ** 20) throw new Error(`${volume} is not the small volume`);
  return volume;
}

/** Calls `take` with 0, 1, 2 and so on, until the volume has no room for it. */
export function exhaust(take) {
  try {
    for (let index = 0; index < 10_000; index++) take(index);
  } catch (error) {
    if (error.code === "ENOSPC") return;
    throw error;
  }
  throw new Error("the volume did not fill up");
}

function openPage(file) {
  write(file, "\ufeff");
  let held = "";
  return (text) => {
    held += stamp(text);
    const length = held.length - (held.length % BUFFER_LENGTH);
    fs.appendFileSync(file, held.slice(0, length));
    held = held.slice(length);
  };
}

/** The post step finds the log from the place of its own Node. */
function installNode(folder) {
  const node = path.join(folder, "bin", path.basename(process.execPath));
  fs.mkdirSync(path.dirname(node), { recursive: true });
  try {
    fs.linkSync(process.execPath, node);
  } catch {
    fs.copyFileSync(process.execPath, node);
  }
  // Some builds of Node load their libraries from there.
  fs.symlinkSync(path.resolve(process.execPath, "../../lib"), path.join(folder, "lib"));
  return node;
}

import { spawn } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished } from "vitest";
import { createNodeHost } from "../../src/host/node.js";

export const project = fileURLToPath(new URL("../..", import.meta.url));
export const fixture = (name) => path.join(project, "test/fixtures", name);
export const CLI = path.join(project, "dist/cli/index.js");
/** Stand-in tools are sh scripts, so the tests that use them do not run on Windows. */
export const posix = process.platform !== "win32";
export const linux = process.platform === "linux";

export const quote = (text) => `'${text.replaceAll("'", `'\\''`)}'`;
/** The body of a stand-in tool that prints `text`. */
export const prints = (text) => `printf '%s\\n' ${quote(text)}`;
export const checkOf = (report, id) => report.checks.find((check) => check.id === id);
export const statuses = (report) => Object.fromEntries(report.checks.map((check) => [check.id, check.status]));
export const never = () => new AbortController().signal;

export function write(file, content, mode = 0o644) {
  fs.mkdirSync(path.dirname(file), { recursive: true });
  fs.writeFileSync(file, content, { mode });
  return file;
}

/** A scratch project, with a PATH that holds only the stand-in `tools` and a few real basics. Removed after the test. */
export function machine({ tools = {}, files = {}, env = {}, real = [] } = {}) {
  const dir = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), "ci-doctor-")));
  onTestFinished(() => fs.rmSync(dir, { recursive: true, force: true, maxRetries: 5 }));
  const [cwd, bin, sys, home] = ["project", "bin", "sys", "home"].map((name) => path.join(dir, name));
  for (const folder of [cwd, bin, sys, home]) fs.mkdirSync(folder);
  for (const name of posix ? ["sh", "cat", "sleep", "yes", "env", "touch", ...real] : []) {
    fs.symlinkSync(createNodeHost(dir).which(name)[0].path, path.join(sys, name));
  }
  const tool = (name, body, folder = bin) => write(path.join(folder, name), `#!/bin/sh\n${body}\n`, 0o755);
  for (const [name, body] of Object.entries(tools)) tool(name, body);
  for (const [name, content] of Object.entries(files)) write(path.join(cwd, name), content);
  const system = posix ? {} : { SystemRoot: process.env.SystemRoot };
  const variables = { ...system, PATH: [bin, sys].join(path.delimiter), HOME: home, ...env };
  return {
    dir,
    cwd,
    bin,
    sys,
    home,
    tool,
    env: variables,
    /** The real Host, on this scratch machine. Spread it to replace a member. */
    host: (changes = {}) => createNodeHost(cwd, { ...variables, ...changes }),
    /** What a stand-in wrote under $HOME, if anything. */
    left: (name) => (fs.existsSync(path.join(home, name)) ? fs.readFileSync(path.join(home, name), "utf8") : undefined),
  };
}

export function run(m, command, args, { env = {}, input = "", onStart = (_child) => {} } = {}) {
  const child = spawn(command, args, { cwd: m.cwd, env: { ...m.env, ...env } });
  onTestFinished(() => void child.kill("SIGKILL"));
  const out = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    child[name].setEncoding("utf8").on("data", (text) => {
      out[name] += text;
    });
  }
  if (input !== null) child.stdin.on("error", () => {}).end(input);
  onStart(child);
  return new Promise((resolve, reject) => child.on("error", reject).on("close", (code) => resolve({ ...out, code })));
}

/** Runs the built CLI. */
export const cli = (m, args, options) => run(m, process.execPath, [CLI, ...args], options);

export async function cliJson(m, args, options) {
  const result = await cli(m, [...args, "--json"], options);
  return { ...result, report: JSON.parse(result.stdout) };
}

export async function until(condition) {
  for (const end = Date.now() + 20_000; !condition(); await sleep(20)) expect(Date.now()).toBeLessThan(end);
}

/** Waits for the end of the process whose id a stand-in wrote to $HOME/pid. */
export async function expectEnded(m) {
  const pid = Number(m.left("pid"));
  expect(pid).toBeGreaterThan(0);
  await until(() => {
    try {
      process.kill(pid, 0);
      return linux && /^State:\s+Z/m.test(fs.readFileSync(`/proc/${pid}/status`, "utf8"));
    } catch {
      return true;
    }
  });
}

export async function listen(server, address = "127.0.0.1") {
  await new Promise((ready, fail) => server.once("error", fail).listen(0, address, ready));
  onTestFinished(() => {
    server.closeAllConnections?.();
    server.close();
  });
  return server.address().port;
}

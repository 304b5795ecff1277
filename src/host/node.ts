import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { LONGEST_MS, MIB } from "../wording/units.js";
import { measureDisk } from "./disk.js";
import * as files from "./files.js";
import { programLaunch, shellLaunch } from "./launch.js";
import { notStarted, processRunner } from "./process.js";
import type { Env, Host, Platform } from "./types.js";
import { pathSearch } from "./which.js";

/** The machine that this process runs on. What few runs need is loaded on first use. */
export function createNodeHost(cwd: string, env: Env = process.env): Host {
  const platform: Platform =
    process.platform === "win32" ? "windows" : process.platform === "darwin" ? "macos" : "linux";
  const at = (path: string) => resolve(cwd, path);
  const which = pathSearch({ platform, env, cwd, resolve: files.resolveExecutable });
  // Reading `process.env` calls into the system for every variable, so children are given a copy.
  const run = processRunner(platform, { ...env });
  const epoch = Date.now() - process.uptime() * 1000;

  return {
    platform,
    arch: process.arch,
    env,
    cwd,
    uid: process.geteuid?.(),
    parentPid: process.ppid,
    selfPath: process.argv[1],

    now: () => epoch + process.uptime() * 1000,
    sleep,

    which,
    async exec([program = "", ...args], options = {}) {
      const folder = at(options.cwd ?? ".");
      const file = which(/[\\/]/.test(program) && !/^\//.test(program) ? resolve(folder, program) : program)[0]?.path;
      if (file === undefined)
        return notStarted(/[\\/]/.test(program) ? "it is not an executable file" : "it is not on PATH");
      return run(programLaunch(platform, env, file, args), { ...options, cwd: folder });
    },
    shell: (command, options = {}) =>
      run(shellLaunch(platform, env, command), { ...options, cwd: at(options.cwd ?? ".") }),

    stat: (path) => files.stat(at(path)),
    realPath: (path) => files.realPath(at(path)),
    list: (path) => readdirSync(at(path)).sort(),
    readFile: (path, maxBytes = MIB) => files.readFile(at(path), maxBytes),
    readInput: (path, maxBytes, signal) => files.readInput(path === "-" ? path : at(path), maxBytes, signal),
    glob: async (pattern, base, signal) => (await import("./glob.js")).findFiles(pattern, at(base), signal),
    disk: (path) => measureDisk(at(path)),
    async memory() {
      const { freemem, totalmem } = await import("node:os");
      return { freeBytes: freemem(), totalBytes: totalmem() };
    },

    match: async (pattern, text, signal) => (await import("./pattern.js")).matchPattern(pattern, text, signal),
    connect: async (hostname, port, signal) => (await import("./tcp.js")).connect(hostname, port, signal),
    httpGet: async (url, signal) => (await import("./http.js")).httpGet(url, signal),
  };
}

function sleep(ms: number, signal?: AbortSignal): Promise<void> {
  return new Promise((done) => {
    if (signal?.aborted) return done();
    const wake = () => {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      done();
    };
    const timer = setTimeout(wake, Math.min(ms, LONGEST_MS));
    signal?.addEventListener("abort", wake);
  });
}

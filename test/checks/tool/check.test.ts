import { describe, expect, it } from "vitest";
import { createToolCheck } from "../../../src/checks/tool/check.js";
import { runChecks } from "../../../src/engine/run-checks.js";
import { parseToolRange } from "../../../src/tools/list.js";
import { createToolbox } from "../../../src/tools/toolbox.js";
import { fakeHost } from "../../support/fake-host.js";
import { machine, never, posix, prints } from "../../support/machine.js";

async function check(host, name, range, members = {}) {
  const spec = { name, required: true, range: range && parseToolRange(name, range), ...members };
  const context = { host, signal: never(), timeoutMs: 20_000, pending: new Set() };
  const { checks, tools } = await runChecks([createToolCheck(spec, createToolbox(host))], context);
  return { ...checks[0], tool: tools[name] };
}
const answering = (name, answer, range, members) =>
  check(fakeHost({ programs: { [name]: answer } }), name, range, members);

const fails = (stderr, exitCode = 1) => ({ stderr, exitCode });
const hangs = { end: "timed-out", exitCode: null, ending: "timed out after 10s", stdout: "Waiting" };

describe("tool-NAME", () => {
  it("passes a tool within its range, and records it", async () => {
    expect(await answering("node", "v22.11.0\n", ">=20")).toMatchObject({
      id: "tool-node",
      status: "ok",
      detail: "node 22.11.0 at /bin/node",
      remedy: null,
      reproduce: ["node --version"],
      tool: { available: true, required: true, version: "22.11.0", rawVersion: "v22.11.0", shadowed: false },
    });
  });

  describe.each([
    ["missing", undefined, "node is not on PATH"],
    ["broken", fails("no shim", 127), "node is broken: /bin/node --version exited with code 127 and printed: no shim"],
    ["too old", "v18.19.0", "node 18.19.0 does not satisfy >=20: /bin/node printed: v18.19.0"],
    [
      "unreadable",
      "hello",
      "the version of node is unreadable, so >=20 cannot be verified: /bin/node --version exited with code 0 and printed: hello",
    ],
    ["timed out", hangs, "node gave no answer: /bin/node --version timed out after 10s and printed: Waiting"],
  ])("a tool that is %s", (_, answer, detail) => {
    const host = fakeHost({ programs: answer ? { node: answer } : {} });

    it("is an error with its own message and a remedy", async () => {
      const remedy = { description: expect.any(String) };
      expect(await check(host, "node", ">=20")).toMatchObject({ status: "error", detail, remedy });
    });

    it("only warns if it is optional", async () => {
      expect(await check(host, "node", ">=20", { required: false })).toMatchObject({ status: "warn", detail });
    });
  });

  it.each([
    ["ok", "git", "no number"],
    ["warn", "git", hangs],
    ["error", "git", fails("git version 2.43.0")],
    ["ok", "mytool", fails("unknown flag; needs 2.0")],
    ["ok", "sh", fails("sh: 0: Illegal option --", 2)],
    ["error", "mytool", fails("", 126)],
    ["error", "mytool", fails("", 139)],
    ["error", "mytool", { end: "killed", exitCode: null }],
    ["error", "mytool", fails("pyenv: version `3.12' is not installed (set by .python-version)")],
    ["error", "mytool", fails("mise ERROR No version is set for shim: mytool")],
    ["error", "ldd", fails("cannot start")],
  ])("without a range or a version, is %s for %s that answers %j", async (status, name, answer) => {
    for (const range of [undefined, "stable"]) {
      const record = await answering(name, answer, range);
      expect([record.status, record.tool.available, record.tool.version]).toEqual([status, true, undefined]);
    }
  });

  it("takes no version from a complaint", async () => {
    expect((await answering("mytool", fails("mytool 2.0"), ">=1")).status).toBe("error");
  });

  it("takes a version from a failure where the row expects one", async () => {
    expect((await answering("ldd", fails("musl libc (x86_64)\nVersion 1.2.4\nUsage: ldd"), "1.2")).status).toBe("ok");
  });

  it.each([
    ["docker", "podman version 4.9.3", "docker (really Podman) 4.9.3", "docker is Podman"],
    ["openssl", "LibreSSL 3.3.6", "openssl (really LibreSSL) 3.3.6", "openssl is LibreSSL"],
    ["node", "1.1.38", "node (really Bun) 1.1.38", "node is Bun"],
  ])("says when another product answers as %s", async (name, banner, found, note) => {
    expect(await answering(name, banner)).toMatchObject({
      status: "ok",
      detail: `${found} at /bin/${name}`,
      tool: { note },
    });
    expect((await answering(name, banner, ">=20")).detail).toContain(`${found} does not satisfy >=20`);
  });

  it("says when the output was cut", async () => {
    const record = await answering("mytool", { stdout: "y\n", truncated: true }, "1");
    expect(record).toMatchObject({ detail: expect.stringContaining("cut at 1 MiB"), evidence: { outputCut: true } });
  });
});

describe("a declared tool", () => {
  const pattern = /build (\S+)/m;

  it("is read by its pattern alone", async () => {
    expect((await answering("mytool", "mytool 1.0 build v7.2", "7", { pattern })).tool.version).toBe("7.2");
    expect((await answering("mytool", "mytool 7.0", "7", { pattern })).detail).toContain("unreadable");
  });

  it("is broken if it rejects its own args", async () => {
    expect((await answering("mytool", fails("no"), undefined, { args: ["about"] })).detail).toContain("is broken");
  });

  it("has its own remedy", async () => {
    const remedy = { description: "Run the set-up", command: "make setup", safety: "local-write" };
    const record = await check(fakeHost(), "venv", undefined, { command: [".venv/bin/python"], remedy });
    expect(record).toMatchObject({ detail: ".venv/bin/python is not an executable file", remedy });
  });

  it("is not sent to PATH if it is a file", async () => {
    const { remedy } = await check(fakeHost(), "python", "3.12", { command: [".venv/bin/python"] });
    expect(remedy.description).toBe("Install a version that meets 3.12 at .venv/bin/python");
  });

  it("is not asked on another platform", async () => {
    const host = fakeHost({ programs: { mytool: "1.0" } });
    expect([(await check(host, "mytool", "2", { platforms: ["macos"] })).status, host.calls]).toEqual(["na", []]);
  });
});

describe("on Windows", () => {
  const windows = (programs, env) => fakeHost({ platform: "windows", programs, env });

  it("finds a .cmd through Path, and not the sh script beside it", async () => {
    const host = windows({ "C:\\node\\npm": "0.1", "C:\\node\\npm.cmd": "10.9.0\r\n" }, { Path: 'C:\\bin;"C:\\node"' });
    expect((await check(host, "npm", "10")).detail).toBe("npm 10.9.0 at C:\\node\\npm.cmd");
  });

  it("follows PATHEXT", async () => {
    const programs = { "tool.exe": "1.0", "tool.cmd": "2.0" };
    expect((await check(windows(programs), "tool")).tool.version).toBe("1.0");
    expect((await check(windows(programs, { PathExt: ".CMD;.EXE" }), "tool")).tool.version).toBe("2.0");
    expect((await check(windows(programs, { PATHEXT: ".COM" }), "tool")).tool.available).toBe(false);
  });

  it("asks go.exe like go", async () => {
    const host = windows({ "go.exe": "go version go1.22.0 windows/amd64" });
    expect([(await check(host, "go.exe", "1.22")).status, host.calls]).toEqual([
      "ok",
      [["C:\\bin\\go.exe", "version"]],
    ]);
  });

  it("takes the Store's stub for a broken Python", async () => {
    const folder = "C:\\Users\\user\\AppData\\Local\\Microsoft\\WindowsApps";
    const host = windows({ [`${folder}\\python.exe`]: fails("Python was not found", 9009) }, { Path: folder });
    const { status, remedy } = await check(host, "python");
    expect([status, remedy.description]).toEqual(["error", expect.stringContaining("Microsoft Store's stub")]);
  });

  it("takes a missing DLL for a broken tool, known or not", async () => {
    const { status, remedy } = await check(windows({ "tool.exe": fails("", 0xc0000135) }), "tool");
    expect([status, remedy.description]).toEqual(["error", "A DLL is missing: reinstall tool"]);
  });
});

describe.runIf(posix)("with real processes", () => {
  it.each([
    ["ok", `${prints("mytool 1.2.3")} >&2`, "mytool 1.2.3 at"],
    ["ok", `cat; ${prints("1.2.3")}`, "mytool 1.2.3 at"],
    ["error", "exec /nowhere/mytool", "is broken"],
    ["error", "kill -KILL $$", "is broken"],
  ])("is %s for %j", async (status, body, text) => {
    const record = await check(machine({ tools: { mytool: body } }).host(), "mytool", "1");
    expect([record.status, record.detail]).toEqual([status, expect.stringContaining(text)]);
  });

  it("ends a tool at its own timeout, and does not trust what it had printed", async () => {
    const host = machine({ tools: { mytool: `${prints("1.2.3")}; sleep 60` } }).host();
    const record = await check(host, "mytool", "1", { timeoutMs: 200 });
    expect([record.status, record.detail]).toEqual(["error", expect.stringContaining("timed out after")]);
  });
});

import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { createPathChecks } from "../../../src/checks/path/check.js";
import { parseRange } from "../../../src/tools/range.js";
import { createToolbox } from "../../../src/tools/toolbox.js";
import { fakeHost } from "../../support/fake-host.js";
import { machine, never, posix, prints } from "../../support/machine.js";

const checksOn = (host, range) =>
  createPathChecks(host, { spec: { name: "node" }, wanted: range && parseRange(range) }, createToolbox(host));
const probe = (host, range) => checksOn(host, range)[0].probe(host, never());

function probeTool(name, host, range) {
  const [check] = createPathChecks(host, { spec: { name }, wanted: range && parseRange(range) }, createToolbox(host));
  return check?.probe(host, never());
}

/** `copies` maps each folder of PATH, in order, to the answer of its node. */
const withCopies = (copies, env = {}) =>
  fakeHost({
    programs: Object.fromEntries(Object.entries(copies).map(([folder, answer]) => [`${folder}/node`, answer])),
    env: { PATH: Object.keys(copies).join(":"), RUNNER_TOOL_CACHE: "/cache", ...env },
  });

describe("path-NAME", () => {
  it("exists only where PATH holds different copies, and only advises", () => {
    expect(checksOn(withCopies({}))).toEqual([]);
    expect(checksOn(withCopies({ "/a": "v20.0.0" }, { PATH: "/a:/a/" }))).toEqual([]);
    const checks = checksOn(withCopies({ "/a": "v20.0.0", "/b": "v20.0.0" }));
    expect(checks).toMatchObject([{ id: "path-node", severity: "advisory" }]);
  });

  it.each([undefined, ">=20"])("runs no hidden copy while the winner meets %s", async (range) => {
    const host = withCopies({ "/a": "v20.0.0", "/b": "v22.0.0" });
    const detail = "/a/node (20.0.0) wins over 1 other copy: /b/node";
    expect(await probe(host, range)).toMatchObject({ status: "ok", detail });
    expect(host.calls).toEqual([["/a/node", "--version"]]);
  });

  it("warns of the hidden copy that meets the range", async () => {
    expect(await probe(withCopies({ "/a": "v18.0.0", "/b": "v16.0.0", "/my c": "v22.0.0" }), ">=20")).toMatchObject({
      status: "warn",
      detail: "/a/node (18.0.0) hides /my c/node (22.0.0), which meets >=20",
      remedy: { command: `export PATH='/my c':"$PATH"` },
    });
  });

  it.each([
    ["warn", "the winner is broken", { "/a": { exitCode: 127 }, "/b": "v22.0.0" }],
    ["ok", "no copy meets the range", { "/a": "v18.0.0", "/b": "v16.0.0" }],
    ["ok", "the winner timed out", { "/a": { end: "timed-out", exitCode: null }, "/b": "v22.0.0" }],
    ["ok", "both are in the tool cache", { "/cache/22": "v22.0.0", "/cache/20": "v20.0.0" }],
    ["ok", "the hidden folder only starts like the cache", { "/a": "v22.0.0", "/cache2": "v20.0.0" }],
  ])("is %s where %s", async (status, _, copies) => {
    expect((await probe(withCopies(copies), ">=20")).status).toBe(status);
  });

  it("warns when a setup step was undone", async () => {
    expect(
      await probe(withCopies({ "/a": "v20.0.0", "/cache/22": "v22.0.0" }, { GITHUB_ACTIONS: "true" })),
    ).toMatchObject({
      status: "warn",
      detail: "/a/node (20.0.0) hides /cache/22/node (22.0.0), which a setup step installed",
      remedy: { command: 'echo /cache/22 >> "$GITHUB_PATH"' },
    });
  });

  it("does not ask for a setup step's copy that would miss what the winner meets", async () => {
    expect((await probe(withCopies({ "/a": "v22.0.0", "/cache/20": "v20.0.0" }), "22")).status).toBe("ok");
  });

  it.each([
    ["ok", "/a:/cache/go/1.24"],
    ["warn", "/a:/cache/go/1.25:/cache/go/1.24"],
  ])("is %s for the PATH %s, whose last Go the image put there", async (status, PATH) => {
    const programs = Object.fromEntries(PATH.split(":").map((folder) => [`${folder}/go`, "go version go1.24.0"]));
    expect((await probeTool("go", fakeHost({ programs, env: { PATH, RUNNER_TOOL_CACHE: "/cache" } }))).status).toBe(
      status,
    );
  });

  it.runIf(posix)("takes a link into the tool cache for no setup step", async () => {
    const m = machine({ tools: { node: prints("v22.0.0") } });
    fs.symlinkSync(m.tool("node", prints("v20.0.0"), `${m.dir}/cache/node/20`), path.join(m.sys, "node"));
    expect((await probe(m.host({ RUNNER_TOOL_CACHE: `${m.dir}/cache` }))).status).toBe("ok");
  });

  it.each([
    [":/a", "warn"],
    ["/a:", undefined],
  ])("with the PATH %j and a copy in the checkout, is %s and never runs that copy", async (PATH, status) => {
    const host = withCopies({ "/a": "v22.0.0", "/repo": "v18.0.0" }, { PATH });
    expect((await checksOn(host)[0]?.probe(host, never()))?.status).toBe(status);
    expect(host.calls.flat()).not.toContain("/repo/node");
  });

  it("asks at most eight hidden copies", async () => {
    const host = withCopies(Object.fromEntries(Array.from({ length: 30 }, (_, i) => [`/d${i}`, "v18.0.0"])));
    await probe(host, ">=20");
    expect(host.calls).toHaveLength(9);
  });

  it("on Windows, knows the tool cache in any case, and offers no sh command", async () => {
    const programs = { "C:\\bin\\node.exe": "v20.0.0", "C:\\Cache\\22\\node.exe": "v22.0.0" };
    const env = { Path: "C:\\bin;C:\\Cache\\22", RUNNER_TOOL_CACHE: "c:\\cache" };
    const outcome = await probe(fakeHost({ platform: "windows", programs, env }));
    expect(outcome).toMatchObject({ status: "warn", remedy: { command: null } });
  });

  it.runIf(posix)("takes a link to the same file for no other copy", () => {
    const m = machine({ tools: { node: prints("v20.0.0") } });
    fs.symlinkSync(path.join(m.bin, "node"), path.join(m.sys, "node"));
    expect(m.host().which("node")).toHaveLength(2);
    expect(checksOn(m.host())).toEqual([]);
  });
});

describe("JAVA_HOME", () => {
  const java = (version) => ({ stderr: `openjdk version "${version}"` });
  const programs = {
    "/a/bin/java": java("21.0.6"),
    "/patch/bin/java": java("21.0.2"),
    "/old/bin/java": java("11.0.26"),
  };
  const hostWith = (JAVA_HOME, files) => fakeHost({ programs, files, env: { PATH: "/a/bin", JAVA_HOME } });

  it.each([
    ["/a", undefined, undefined],
    ["/patch", undefined, "ok"],
    ["/patch", ">=21.0.5", "warn"],
    ["/old", undefined, "warn"],
    ["/gone", undefined, "warn"],
  ])("at %s, with the range %s, is %s", async (folder, range, status) => {
    expect((await probeTool("java", hostWith(folder), range))?.status).toBe(status);
  });

  it("is read from the JDK's release file, without a process", async () => {
    const host = hostWith("/old", { "/old/release": 'JAVA_VERSION="11.0.26"\n' });
    expect((await probeTool("java", host)).detail).toContain("/old/bin/java (11.0.26)");
    expect(host.calls).toHaveLength(1);
  });
});

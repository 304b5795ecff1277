import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { createPathChecks } from "../../../src/checks/path/check.js";
import { parseRange } from "../../../src/tools/range.js";
import { createToolbox } from "../../../src/tools/toolbox.js";
import { fakeHost } from "../../support/fake-host.js";
import { machine, never, posix, prints } from "../../support/machine.js";

const checksOn = (host, range) =>
  createPathChecks({ spec: { name: "node" }, wanted: range && parseRange(range) }, createToolbox(host));
const probe = (host, range) => checksOn(host, range)[0].probe(host, never());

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

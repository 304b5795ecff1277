import { describe, expect, it } from "vitest";
import { probeIndex } from "../../../src/integrations/monitor/pack/code-intel.js";
import { createToolbox } from "../../../src/tools/toolbox.js";
import { fakeHost } from "../../support/fake-host.js";
import { never } from "../../support/machine.js";

const INDEXED = JSON.stringify({ registered: true, nodes: 3, stats: { chunks: 3 } });
const SKEW = "open: schema v12 is newer than this codemap (supports v11)";
const TIMED_OUT = { end: "timed-out", exitCode: null, ending: "timed out after 3s" };
const failure = (members) => ({ exitCode: 4, stdout: JSON.stringify({ ok: false, ...members }) });
const probe = (tool, host, signal = never()) => probeIndex(tool, host, createToolbox(host), signal);

// The cache outlives a test, so each host has a folder of its own.
let folders = 0;
function hostWith(answer, members = {}) {
  const program = (args, options) =>
    args[0] === "--version" ? "v9\n" : typeof answer === "function" ? answer(options) : answer;
  const programs = { codemap: program, vecgrep: program, "/opt/codemap": program };
  return fakeHost({ programs, cwd: `/project-${folders++}`, now: () => 0, ...members });
}

describe("states", () => {
  it.each([
    ["codemap", INDEXED, "ok", undefined, undefined],
    ["codemap", '{"nodes":3}', "not_indexed", /not registered/, /^codemap index$/],
    ["codemap", '{"registered":true,"nodes":0}', "not_indexed", /no indexed nodes/, /^codemap index$/],
    ["codemap", '{"registered":true,"code":"index_corrupt"}', "not_indexed", /no indexed nodes/, /^codemap index$/],
    [
      "codemap",
      failure({ code: "index_corrupt", error: SKEW, hint: "--reindex" }),
      "schema_skew",
      /^open: schema v12/,
      /^upgrade codemap(?!.*--reindex).*do not reindex/,
    ],
    ["codemap", failure({ code: "schema_newer" }), "schema_skew", /schema_newer/, /do not reindex/],
    [
      "codemap",
      failure({ code: "index_corrupt", error: "torn page", hint: "mend it" }),
      "index_corrupt",
      /^torn page$/,
      /^mend it$/,
    ],
    [
      "codemap",
      failure({ code: "index_corrupt", error: "torn page", hint: "" }),
      "index_corrupt",
      /torn/,
      /back .* up.*--reindex/,
    ],
    [
      "codemap",
      failure({ code: "index_missing", error: "no file", hint: "make one" }),
      "not_indexed",
      /no file/,
      /^make one$/,
    ],
    ["codemap", failure({ code: "not_found", error: "who" }), "not_indexed", /who/, /^codemap index$/],
    [
      "codemap",
      failure({ code: "not_a_repo", error: "no git", hint: "git init" }),
      "unavailable",
      /no git/,
      /^git init$/,
    ],
    [
      "codemap",
      { exitCode: 2, stdout: INDEXED, stderr: "panic: nil map\n" },
      "unavailable",
      /code 2: panic: nil map$/,
      undefined,
    ],
    ["codemap", "", "unavailable", /printed nothing/, undefined],
    ["codemap", INDEXED.slice(0, -1), "unavailable", /other than its JSON/, undefined],
    ["codemap", { ...TIMED_OUT, stdout: INDEXED }, "unavailable", /timed out after 3s/, /try again/],
    ["vecgrep", '{"stats":{"chunks":1},"freshness":{"state":"stale"}}', "ok", undefined, undefined],
    [
      "vecgrep",
      '{"stats":{},"freshness":{"reason":"no_manifest"}}',
      "not_indexed",
      /^no_manifest$/,
      /branch switch.*vecgrep index/,
    ],
    [
      "vecgrep",
      { exitCode: 1, stderr: "Error: not in a vecgrep project\n" },
      "not_indexed",
      /^not in a/,
      /^vecgrep init, then vecgrep index$/,
    ],
    ["vecgrep", { exitCode: 1, stdout: "nested project boundary" }, "not_indexed", /^nested/, /^vecgrep init/],
    ["vecgrep", { exitCode: 1, stderr: `Error: ${SKEW}` }, "unavailable", /^open/, undefined],
    ["vecgrep", "[]", "unavailable", /other than its JSON/, undefined],
    ["vecgrep", TIMED_OUT, "unavailable", /timed out after 3s/, /try again/],
  ])("%s answering %j is %s", async (tool, answer, state, ...patterns) => {
    const [detail, recovery] = patterns.map((pattern) => pattern && expect.stringMatching(pattern));
    expect(await probe(tool, hostWith(answer))).toEqual({
      tool,
      state,
      detail,
      recovery,
      version: "v9",
      path: `/bin/${tool}`,
    });
  });

  it("a missing tool is unavailable, with no version or path", async () => {
    expect(await probe("codemap", fakeHost())).toStrictEqual({
      tool: "codemap",
      state: "unavailable",
      detail: "codemap not on PATH",
      recovery: expect.stringMatching(/^install codemap/),
    });
  });
});

describe("cancellation", () => {
  it.each([
    ["AbortError", "the caller cancelled the probe"],
    ["TimeoutError", "the caller cancelled the probe at its deadline"],
  ])("by %s is told from the tool's own timeout, and is not cached", async (name, detail) => {
    const caller = new AbortController();
    const host = hostWith(({ signal }) => {
      caller.abort(Object.assign(new Error("stop"), { name }));
      return signal.aborted ? TIMED_OUT : INDEXED;
    });
    expect(await probe("codemap", host, caller.signal)).toMatchObject({ state: "unavailable", detail });
    expect((await probe("codemap", host)).state).toBe("ok");
  });

  it("before the probe starts no process, and gives no cached answer", async () => {
    const host = hostWith(INDEXED);
    await probe("codemap", host);
    host.calls.length = 0;
    expect([(await probe("codemap", host, AbortSignal.abort())).state, host.calls]).toEqual(["unavailable", []]);
  });
});

describe("the cache", () => {
  it.each([
    ["nothing has changed", false, "codemap", {}],
    ["59.999 s have passed", false, "codemap", { now: () => 59_999 }],
    ["60 s have passed", true, "codemap", { now: () => 60_000 }],
    ["the tool is another", true, "vecgrep", {}],
    ["the directory is another", true, "codemap", { cwd: "/elsewhere" }],
    ["the binary is another", true, "codemap", { env: { PATH: "/opt" } }],
    ["the binary was replaced", true, "codemap", { stat: () => ({ modifiedMs: 1 }) }],
  ])("where %s, asking again is %s", async (_what, again, tool, change) => {
    const first = hostWith(INDEXED);
    await probe("codemap", first);
    const second = hostWith("{}", { cwd: first.cwd, ...change });
    const { state } = await probe(tool, second);
    expect([state, second.calls.length]).toEqual(again ? ["not_indexed", 2] : ["ok", 0]);
  });

  it("is not changed through an answer that it gave", async () => {
    const host = hostWith("{}");
    for (const _ of [1, 2]) (await probe("codemap", host)).state = "ok";
    expect((await probe("codemap", host)).state).toBe("not_indexed");
  });
});

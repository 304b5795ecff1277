import fs from "node:fs";
import { describe, expect, it } from "vitest";
import { fakeHost } from "../../support/fake-host.js";
import { checkOf, expectEnded, machine, posix, prints, statuses, until } from "../../support/machine.js";
import { read } from "../samples.js";
import { runPack } from "./run.js";

const NINE = ["codemap", "fcheap", "vecgrep", "tinyvault", "vidtrace", "glyphrun", "cairntrace", "veclite", "tmux"];
const BINARIES = ["codemap", "fcheap", "vecgrep", "tvault", "vidtrace", "glyph", "cairn", "veclite", "tmux", "monitor"];
const INDEXED = '{"registered":true,"nodes":3,"stats":{"chunks":3}}';

it("only warns on a machine with none of the tools", async () => {
  const { report, document } = await runPack(fakeHost());
  expect([report.counts, report.verdict.passed]).toEqual([{ ok: 0, warn: 11, error: 0, na: 5, unknown: 0 }, true]);
  expect(Object.keys(document)).toEqual([...NINE, "code_intel", "binaries"]);
  expect(document.cairntrace).toEqual({ available: false, note: "cairn not on PATH" });
  expect(document.binaries.other_binaries).toEqual(
    ["monitor", "codemap", "glyph", "cairn", "vecgrep"].map((name) => ({ name, available: false })),
  );
});

it("asks each binary for its version once within 2 s, and two for their status within 3 s", async () => {
  const asked = [];
  const program = (name) => (args, options) => {
    asked.push(`${name} ${args.join(" ")} ${options.timeoutMs}`);
    return INDEXED;
  };
  const programs = Object.fromEntries(BINARIES.map((name) => [name, program(name)]));
  const { report } = await runPack(fakeHost({ programs }));
  expect(asked.sort()).toEqual(
    [
      ...BINARIES.map((name) => `${name} --version 2000`),
      "codemap -C /repo status --json --skip-stale 3000",
      "vecgrep status --format json --lightweight 3000",
    ].sort(),
  );
  expect(report.counts.ok).toBe(16);
});

it("writes what is on PATH even for checks that were left out", async () => {
  const host = fakeHost({ programs: { codemap: "1.0", tmux: "1.0" }, cwd: "/left-out" });
  const { document } = await runPack(host, { selected: (id) => id === "tool-tmux" });
  expect(host.calls).toEqual([["/bin/tmux", "--version"]]);
  expect(document.codemap).toEqual({ available: true, path: "/bin/codemap" });
  expect(document.code_intel.codemap).toMatchObject({
    state: "unavailable",
    detail: expect.stringMatching(/^not checked/),
  });
});

describe.runIf(posix)("with real processes", () => {
  const HANGS = 'echo $$ >"$HOME/pid"; exec sleep 60';
  const withStatus = (body) => `[ "$1" = --version ] && { echo v9; exit; }\n${body}`;

  it("keeps the first line as the version, and a tool that fails is still there", async () => {
    const m = machine({
      tools: { tvault: "echo '  vault of no number ' >&2; echo more >&2", tmux: "echo usage 3; exit 1" },
    });
    const { report, document } = await runPack(m.host());
    expect(JSON.stringify([document.tinyvault, document.tmux])).toBe(
      JSON.stringify([
        { available: true, version: "vault of no number", path: `${m.bin}/tvault` },
        { available: true, path: `${m.bin}/tmux` },
      ]),
    );
    expect(statuses(report)).toMatchObject({ "tool-tinyvault": "ok", "tool-tmux": "ok" });
  });

  it("warns of another copy but not of a link, and reads its own output the same way", async () => {
    const m = machine({
      tools: { glyph: prints("glyph dev"), cairn: prints("cairn 1"), vecgrep: withStatus(prints(INDEXED)) },
    });
    const hidden = m.tool("glyph", 'touch "$HOME/ran"', m.sys);
    fs.symlinkSync(`${m.bin}/cairn`, `${m.sys}/cairn`);
    const { report, document } = await runPack(m.host());
    const [glyph, cairn] = document.binaries.other_binaries.slice(2);
    expect(Object.entries(glyph)).toEqual([
      ["name", "glyph"],
      ["available", true],
      ["path", `${m.bin}/glyph`],
      ["version", "glyph dev"],
      ["all_paths", [`${m.bin}/glyph`, hidden]],
      ["shadowed", true],
      ["warning", `glyph resolves to ${m.bin}/glyph; also found on PATH at ${hidden}`],
    ]);
    expect([cairn.all_paths.length, "shadowed" in cairn, m.left("ran")]).toEqual([2, false, undefined]);
    expect(Object.keys(document.code_intel.vecgrep)).toEqual(["tool", "state", "version", "path"]);
    expect(statuses(read(document))).toEqual(statuses(report));
  });

  it("ends a hang at the contract's limits, whatever the run's timeout", async () => {
    const m = machine({ tools: { codemap: withStatus(HANGS), tmux: "exec sleep 60" } });
    const host = m.host();
    const withQuarterLimits = (argv, options) =>
      host.exec(argv, { ...options, timeoutMs: options.timeoutMs && options.timeoutMs / 4 });
    const { report, document } = await runPack({ ...host, exec: withQuarterLimits }, { timeoutMs: 1 });
    expect(document.code_intel.codemap).toMatchObject({
      state: "unavailable",
      detail: "codemap status timed out after 750ms",
    });
    expect([document.tmux, checkOf(report, "tool-tmux").status]).toEqual([
      { available: true, path: `${m.bin}/tmux` },
      "ok",
    ]);
    await expectEnded(m);
  });

  it("does not give one run's cancellation to the next", async () => {
    const m = machine({
      tools: { codemap: withStatus(`[ -f "$HOME/pid" ] && { ${prints(INDEXED)}; exit; }\n${HANGS}`) },
    });
    const caller = new AbortController();
    const running = runPack(m.host(), { signal: caller.signal });
    await until(() => m.left("pid"));
    caller.abort();
    const { report, document } = await running;
    expect(checkOf(report, "code-intel-codemap")).toMatchObject({ status: "unknown", detail: "cancelled" });
    expect(document.code_intel.codemap).toMatchObject({
      state: "unavailable",
      detail: expect.stringMatching(/cancelled/),
    });
    await expectEnded(m);
    expect((await runPack(m.host())).document.code_intel.codemap.state).toBe("ok");
  });
});

import { describe, expect, it } from "vitest";
import { bundle, runWith } from "./project.js";

/** The check under stand-in ancestors, the nearest first. The last is process 1. */
async function under(ancestors, { stamp = undefined, files = {} } = {}) {
  const proc = ancestors.flatMap((argv, index) => {
    const pid = ancestors.length - index;
    return [
      [`/proc/${pid}/stat`, `${pid} (claude) S 9 (x) S ${pid - 1} 7 7`],
      [`/proc/${pid}/cmdline`, argv?.map((word) => `${word}\0`).join("")],
    ];
  });
  const changes = { files: { ...Object.fromEntries(proc), ...files }, env: { FORGE_INTERACTION: stamp } };
  return (await runWith({ ...changes, parentPid: ancestors.length }))["interaction-mode"];
}

describe("interaction-mode", () => {
  it.each([
    [[["claude", "-p"]], undefined, "ok non-interactive ancestry claude claude"],
    [[["sh"], undefined, ["/opt/pi", "--print"]], undefined, "ok non-interactive ancestry pi pi"],
    [[["-claude", "--resume", "-pq", "say -p"]], undefined, "ok interactive ancestry claude claude"],
    [[["claude", "--input-format"]], undefined, "ok interactive ancestry claude claude"],
    [[["claude", "-p", "--input-format"]], undefined, "na unknown claude claude"],
    [[["claude", "-p", "--permission-prompt-tool"]], undefined, "na unknown claude claude"],
    [
      [
        ["pi", "", ""],
        ["timeout", "pi", "-p"],
      ],
      undefined,
      "na unknown pi pi",
    ],
    [
      [
        ["codex", "-p"],
        ["claude", "-p"],
      ],
      undefined,
      "na unknown codex generic",
    ],
    [[["cursor-agent", "-p"]], undefined, "na unknown cursor generic"],
    [
      [
        ["node", "claude", "-p"],
        ["constructor", "-p"],
        ["/a b/claude", "-p"],
      ],
      undefined,
      "na unknown",
    ],
    [[], " Non-Interactive\n", "ok non-interactive env-stamp"],
    [[], "headless", "na unknown"],
    [[["claude", "-p"]], "headless", "ok non-interactive ancestry claude claude"],
    [[["claude"]], "non-interactive", "ok non-interactive env-stamp claude claude"],
    [[["claude", "-p"]], "non-interactive", "ok non-interactive env-stamp claude claude"],
    [[["claude", "-p"]], "interactive", "warn unknown claude claude"],
    [[["pi", "x"]], "non-interactive", "warn unknown pi pi"],
  ])("under %j with the stamp %j is %s", async (ancestors, stamp, expected) => {
    const { status, evidence, remedy } = await under(ancestors, { stamp });
    const { mode, modeSource, host, hostArg, rung } = evidence;
    expect([status, mode, modeSource, host, hostArg].filter(Boolean).join(" ")).toBe(expected);
    expect(rung).toBe(mode === "non-interactive" ? 3 : null);
    expect(remedy?.safety).toBe(status === "ok" ? undefined : "read-only");
    expect(["conflict" in evidence, "envStampError" in evidence]).toEqual([status === "warn", stamp === "headless"]);
  });

  it.each([
    ["gemini", "gemini", "bundle"],
    ["cursor-agent", "pi", "ancestry"],
  ])("with a bundle for %s, the host is %s", async (agent, host, hostSource) => {
    const { evidence } = await under([["pi"]], { files: bundle("/forge", { agent }) });
    expect(evidence).toMatchObject({ host, hostSource, harness: "pi" });
  });

  it("keeps no argument and no title", async () => {
    const outcome = await under([["/home/ada/tool", "-p", "--key=hunter2"], ["sshd: ada@pts/6"], ["a".repeat(65)]]);
    expect(outcome.evidence.ancestry).toEqual([
      { pid: 3, name: "tool", flags: ["-p"], replyFlags: [], hasArgs: true },
      { pid: 2, name: "?", flags: [], replyFlags: [], hasArgs: false },
      { pid: 1, name: "?", flags: [], replyFlags: [], hasArgs: false },
    ]);
    expect(JSON.stringify(outcome)).not.toMatch(/ada|hunter2/);
  });

  it.each([
    [15, "ok"],
    [16, "na"],
  ])("behind %i shells is %s", async (shells, status) => {
    expect((await under([...Array(shells).fill(["sh"]), ["claude", "-p"]])).status).toBe(status);
  });

  it("stops at a process that is its own parent", async () => {
    const { evidence } = await under([["sh"], ["init"]], { files: { "/proc/2/stat": "2 (sh) S 2" } });
    expect(evidence.ancestry).toHaveLength(1);
  });
});

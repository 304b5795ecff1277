import path from "node:path";
import { describe, expect, test } from "vitest";
import { timeLimit } from "../checks/declared/run.js";
import { expectEnded, linux, machine, posix, until } from "../support/machine.js";

const MIB = 2 ** 20;
const node = (source, options, m = machine()) => m.host().exec([process.execPath, "-e", source], options);
const hasPid = (m) => until(() => m.left("pid")?.endsWith("\n"));

describe("on every platform", () => {
  test("both streams and the exit code come back", async () => {
    expect(await node("console.log('é'); console.error('b'); process.exitCode = 3")).toMatchObject({
      ...{ end: "exited", exitCode: 3, ending: "exited with code 3" },
      ...{ stdout: "é\n", stderr: "b\n", truncated: false },
    });
  });

  test("standard input is closed", async () => {
    expect((await node("process.stdin.resume().on('end', () => console.log('end'))")).stdout).toBe("end\n");
  });

  test.each([
    ["start", /^firstx+…$/],
    ["end", /^…x+last$/],
  ])("of a flood, the %s is kept", async (keep, shape) => {
    const { stdout, truncated, exitCode } = await node(`process.stdout.write('first' + 'x'.repeat(5e6) + 'last')`, {
      keep,
    });
    expect([shape.test(stdout), stdout.length, truncated, exitCode]).toEqual([true, MIB + 1, true, 0]);
  });

  test("a hang is ended", async () => {
    const result = await node("setInterval(() => {}, 1000)", { timeoutMs: 100 });
    expect(result).toMatchObject({ end: "timed-out", exitCode: null, ending: "timed out after 100ms" });
  });

  test("a child sees neither the step's inputs nor the runner's tokens", async () => {
    const hidden = ["INPUT_TOKEN", "INPUT_FAIL-ON", "ACTIONS_RUNTIME_TOKEN", "ACTIONS_ID_TOKEN_REQUEST_URL", "GONE"];
    const m = machine({ env: Object.fromEntries([...hidden, "KEPT", "CHANGED"].map((name) => [name, "old"])) });
    const env = { GONE: undefined, CHANGED: "new", INPUT_TOKEN: "again" };
    const seen = JSON.parse((await node("console.log(JSON.stringify(process.env))", { env }, m)).stdout);
    expect([hidden.filter((name) => name in seen), seen.KEPT, seen.CHANGED]).toEqual([[], "old", "new"]);
  });

  test.each([
    [["absent"], {}, "it is not on PATH"],
    [["./absent"], {}, "it is not an executable file"],
    [[process.execPath], { cwd: "absent" }, "working directory is missing"],
    [[process.execPath, "a\0b"], {}, "null bytes"],
  ])("what cannot start is a result (%#)", async (argv, options, words) => {
    const result = await machine().host().exec(argv, options);
    expect(result).toMatchObject({ end: "not-started", exitCode: null, ending: expect.stringContaining(words) });
  });
});

describe.runIf(posix)("a process tree", () => {
  const STUBBORN = `trap '' TERM; sleep 300 & echo $! >"$HOME/pid"; wait`;

  test("is ended when its time is up, though it ignores SIGTERM", async () => {
    const m = machine();
    const { signal, expire } = timeLimit();
    const running = m.host().shell(`echo early; ${STUBBORN}`, { signal });
    await hasPid(m);
    expire();
    expect(await running).toMatchObject({
      end: "timed-out",
      ending: "timed out after 1s",
      stdout: expect.stringMatching(/^early/),
    });
    await expectEnded(m);
  });

  test("is ended on cancellation, and nothing starts afterwards", async () => {
    const m = machine();
    const controller = new AbortController();
    const running = m.host().shell(STUBBORN, { signal: controller.signal });
    await hasPid(m);
    controller.abort();
    const late = await m.host().shell('touch "$HOME/ran"', { signal: controller.signal });
    expect([(await running).end, late.end, m.left("ran")]).toEqual(["cancelled", "cancelled", undefined]);
    await expectEnded(m);
  });

  test.each(["", ">/dev/null 2>&1"])(
    "leaves no grandchild, which does not hold up the answer (%j)",
    async (redirect) => {
      const m = machine();
      const result = await m.host().shell(`sleep 300 ${redirect} & echo $! >"$HOME/pid"; echo 1.2`);
      expect(result).toMatchObject({ exitCode: 0, stdout: "1.2\n" });
      await expectEnded(m);
    },
  );

  test.runIf(linux).each(["inherit", "ignore"])("leaves no daemon (its streams: %s)", async (stdio) => {
    const m = machine();
    const source = `const daemon = child_process.spawn("sleep", ["300"], { detached: true, stdio: "${stdio}" });
      fs.writeFileSync(process.env.HOME + "/pid", String(daemon.pid)); daemon.unref()`;
    expect((await node(source, {}, m)).exitCode).toBe(0);
    await expectEnded(m);
  });

  test("does not take another child with it", async () => {
    const m = machine();
    const host = m.host();
    const other = host.shell('until [ -e "$HOME/go" ]; do sleep 0.05; done');
    await host.shell("sleep 300", { timeoutMs: 50 });
    await host.shell('touch "$HOME/go"');
    expect((await other).exitCode).toBe(0);
  });

  test("that never stops printing is ended, and its output capped", async () => {
    const { signal, expire } = timeLimit();
    let size = 0;
    const talk = () => (text) => {
      size += text.length;
      if (size > 3 * MIB) expire();
    };
    const { end, output } = await machine().host().exec(["yes"], { signal, talk });
    expect([end, output.length]).toEqual(["timed-out", MIB + 1]);
  });

  test("that dies of a signal has no exit code", async () => {
    expect(await machine().host().shell("kill -9 $$")).toMatchObject({
      exitCode: null,
      ending: "was killed by SIGKILL",
    });
  });

  test("starts from a path relative to its own folder, with its arguments as they are", async () => {
    const m = machine();
    m.tool("show", 'printf "%s|" "$@"', path.join(m.cwd, "sub"));
    expect((await m.host().exec(["./show", "a b", "$HOME", "*"], { cwd: "sub" })).stdout).toBe("a b|$HOME|*|");
  });

  test.each(["hang-up", "timeout"])(
    "in a dialogue gets time to shut down after a %s, even under a shell",
    async (how) => {
      const m = machine();
      m.tool("server", `trap 'touch "$HOME/clean"; exit' TERM; echo up; sleep 300 & wait`);
      const { signal, expire } = timeLimit();
      await m
        .host()
        .shell("server; true", { signal, talk: (channel) => (how === "hang-up" ? channel.hangUp : expire) });
      expect(m.left("clean")).toBe("");
    },
  );

  test("in a dialogue is killed if it ignores SIGTERM", async () => {
    const m = machine();
    const { signal, expire } = timeLimit();
    const running = m.host().shell(STUBBORN, { signal, talk: () => () => {} });
    await hasPid(m);
    expire();
    expect((await running).end).toBe("timed-out");
    await expectEnded(m);
  });

  test("that ignores the end of its input is ended after a hang-up", async () => {
    const talk = (channel) => {
      channel.send("hello\n");
      return () => channel.hangUp();
    };
    expect(await machine().host().shell("cat; sleep 300", { talk })).toMatchObject({
      end: "killed",
      stdout: "hello\n",
    });
  });
});

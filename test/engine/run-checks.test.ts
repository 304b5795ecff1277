import { setMaxListeners } from "node:events";
import { setImmediate as turn } from "node:timers/promises";
import { describe, expect, onTestFinished, test } from "vitest";
import { runChecks } from "../../src/engine/run-checks.js";
import { startTimeLimit } from "../../src/host/time-limit.js";
import { timeLimit } from "../checks/declared/run.js";
import { fakeHost } from "../support/fake-host.js";
import { never, statuses, until } from "../support/machine.js";

const OK = { status: "ok", detail: "fine" };
const BAD = { status: "error", detail: "refused" };
const ok = () => OK;
const bad = () => BAD;
const deaf = () => new Promise(() => {});
const aborted = (signal) => new Promise((done) => (signal.aborted ? done() : signal.addEventListener("abort", done)));
const polite = (_, signal) =>
  aborted(signal).then(() => ({ status: "error", detail: `got half way: ${signal.reason.message}` }));
const many = (count, check) => Array.from({ length: count }, (_, n) => ({ id: `c${n}`, ...check }));

function run(plan, { signal = never(), ...context } = {}) {
  setMaxListeners(0, signal);
  return runChecks(plan, { host: fakeHost(), signal, timeoutMs: 60_000, pending: new Set(), ...context });
}
const runOne = async (check, context) => (await run([{ id: "a", ...check }], context)).checks[0];

test("records and tools are in plan order, whatever finished first", async () => {
  const finished = [];
  const check = (id, ready) => ({
    id,
    async probe() {
      await until(ready);
      finished.push(id);
      return { ...OK, tools: { git: { version: id } } };
    },
  });
  const { checks, tools } = await run([check("a", () => finished.length > 0), check("b", () => true)]);
  expect([finished, checks.map(({ id }) => id), tools.git.version]).toEqual([["b", "a"], ["a", "b"], "a"]);
});

test("sixteen run at once, and a slow one starts first", async () => {
  const started = [];
  let [running, most] = [0, 0];
  const plan = many(50, {}).map(({ id }) => ({
    id,
    slow: id === "c49",
    async probe() {
      started.push(id);
      most = Math.max(most, ++running);
      await turn();
      running--;
      return OK;
    },
  }));
  await run(plan);
  expect([most, started.length, started.slice(0, 2)]).toEqual([16, 50, ["c49", "c0"]]);
});

test("an advisory failure is demoted, and a check's own remedy goes with findings only", async () => {
  const remedy = { description: "Mine", command: null, safety: "read-only" };
  const probe = () => ({ ...BAD, evidence: { code: 3 }, remedy: { ...remedy, description: "Usual" } });
  expect(await runOne({ severity: "advisory", remedy, probe })).toMatchObject({
    status: "warn",
    evidence: { code: 3, demotedFromFail: true },
    remedy,
  });
  expect(await runOne({ remedy, probe: ok })).toMatchObject({ status: "ok", severity: "blocking", remedy: null });
});

describe("a crash", () => {
  test.each([
    ["a throw", () => JSON.parse("{")],
    ["a rejection with no text", () => Promise.reject(Object.create(null))],
    ["no outcome", () => {}],
    ["a status of its own", () => ({ status: "fail", detail: "no" })],
    ["no detail", () => ({ status: "ok" })],
  ])("by %s costs only that check", async (_, probe) => {
    const report = await run([
      { id: "hard", probe },
      { id: "soft", probe, severity: "advisory" },
      { id: "lenient", probe, unproven: { crash: "na" } },
      { id: "other", probe: ok },
    ]);
    expect(statuses(report)).toEqual({ hard: "error", soft: "unknown", lenient: "na", other: "ok" });
    expect(report.checks[0].detail).toMatch(/^check crashed: \S/);
  });
});

describe("a timeout", () => {
  test.each([
    [{ probe: polite }, "error", "got half way: timed out after 20ms"],
    [{ probe: deaf }, "error", "timed out after 20ms"],
    [{ probe: deaf, severity: "advisory" }, "warn", "timed out after 20ms"],
    [{ probe: (_, signal) => aborted(signal).then(() => signal.throwIfAborted()) }, "error", "timed out after 20ms"],
    [{ probe: polite, timeoutMs: 30 }, "error", "got half way: timed out after 30ms"],
    [{ probe: (host) => host.sleep(700).then(ok), timeoutMs: Number.POSITIVE_INFINITY }, "ok", "fine"],
  ])("case %#", async (check, status, detail) => {
    expect(await runOne(check, { timeoutMs: 20 })).toMatchObject({ status, detail });
  });

  test("does not run while the check is in the queue", async () => {
    const stuck = many(16, { probe: polite, timeoutMs: 100 });
    const last = { id: "last", timeoutMs: 50, probe: (_, signal) => (signal.aborted ? BAD : OK) };
    expect(statuses(await run([...stuck, last])).last).toBe("ok");
  });

  test("of the whole run fails what is running, queued or waiting", async () => {
    const { signal } = startTimeLimit(fakeHost(), never(), 50, "the deadline passed");
    const { checks } = await run([...many(20, { probe: polite }), { id: "w", waitMs: 60_000, probe: bad }], { signal });
    expect(checks.filter(({ status, detail }) => status === "error" && /deadline passed/.test(detail))).toHaveLength(
      21,
    );
  });
});

describe("needs and platforms", () => {
  test("a check runs only after what it needs is ok, wherever that stands", async () => {
    const probed = [];
    const check = (id, status, rest) => ({ id, ...rest, probe: () => ({ status, detail: `${probed.push(id)}` }) });
    const { checks } = await run([
      check("after", "ok", { needs: ["good"] }),
      check("good", "ok", { platforms: ["linux"] }),
      check("soft", "warn"),
      check("blocked", "ok", { needs: ["good", "soft"] }),
      check("chained", "ok", { needs: ["blocked"] }),
      check("orphan", "ok", { needs: ["skipped"] }),
      check("elsewhere", "ok", { platforms: ["macos", "windows"] }),
    ]);
    expect(probed).toEqual(["good", "soft", "after"]);
    expect(checks.filter(({ status }) => status === "na").map(({ detail }) => detail)).toEqual([
      "needs soft, which is warn",
      "needs blocked, which is na",
      "needs skipped, which did not run",
      "only for macos, windows, and this is linux",
    ]);
  });

  test("a chain longer than the pool does not block it", async () => {
    const plan = many(5000, { probe: ok }).map((check, n) => ({ ...check, needs: n < 4999 ? [`c${n + 1}`] : [] }));
    expect(statuses(await run(plan)).c0).toBe("ok");
  });
});

describe("wait", () => {
  test("tries again after a failure, a warning and a timeout, and is pending until it passes", async () => {
    const pending = new Set();
    const probes = [bad, () => ({ status: "warn", detail: "starting" }), polite, () => (pending.has("a") ? OK : BAD)];
    const probe = (host, signal) => probes.shift()(host, signal);
    expect(await runOne({ waitMs: 30_000, timeoutMs: 20, probe }, { pending })).toMatchObject(OK);
    expect([probes, pending.size]).toEqual([[], 0]);
  });

  test("gives up with the last failure", async () => {
    const { status, detail } = await runOne({ waitMs: 150, probe: bad });
    expect(`${status} ${detail}`).toMatch(/^error refused \(\d attempts?; gave up after waiting 150ms\)$/);
  });

  test("holds up no other check, even when every attempt hangs", async () => {
    const { signal, expire } = timeLimit();
    onTestFinished(expire);
    let running = 0;
    const others = Array.from({ length: 16 }, (_, n) => ({
      id: `other${n}`,
      needs: ["first"],
      async probe() {
        running++;
        await until(() => running === 16);
        expire();
        return OK;
      },
    }));
    const plan = [...many(40, { waitMs: 60_000, probe: polite }), { id: "first", probe: ok }, ...others];
    expect((await run(plan, { signal })).checks.filter(({ status }) => status === "ok")).toHaveLength(17);
  });

  test("frees its place between attempts", async () => {
    const tried = new Set();
    const plan = many(40, { waitMs: 30_000 }).map((check) => ({
      ...check,
      probe: () => (tried.add(check.id).size === 40 ? OK : BAD),
    }));
    expect((await run(plan)).checks.filter(({ status }) => status === "ok")).toHaveLength(40);
  });
});

test("cancelling keeps what is finished, and starts nothing more", async () => {
  const controller = new AbortController();
  let started = 0;
  const probe = (host, signal) => ++started && polite(host, signal);
  const running = run(
    [
      { id: "done", probe: bad },
      { id: "deaf", probe: deaf, remedy: { description: "Mine" } },
      { id: "waiting", probe: bad, waitMs: 60_000 },
      { id: "after", probe, needs: ["deaf"] },
      ...many(30, { probe }),
    ],
    { signal: controller.signal },
  );
  await until(() => started === 15);
  controller.abort();
  const [done, ...rest] = (await running).checks;
  expect([done.status, started]).toEqual(["error", 15]);
  for (const record of rest) expect(record).toMatchObject({ status: "unknown", detail: "cancelled", remedy: null });
});

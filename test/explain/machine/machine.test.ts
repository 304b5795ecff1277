import { describe, expect, test } from "vitest";
import { compareVolumes, measureVolumes } from "../../../src/explain/machine/disks.js";
import { compareOomKills, countOomKills } from "../../../src/explain/machine/oom-kills.js";
import { probeServices } from "../../../src/explain/machine/services.js";
import { findPeaks, recordUsage } from "../../../src/explain/machine/usage.js";
import { fakeHost } from "../../support/fake-host.js";
import { never } from "../../support/machine.js";

const kinds = (observations) => observations.map(({ kind }) => kind);

describe("a volume", () => {
  test.each([
    [{ freeBytes: 90e6, totalBytes: 72e9 }, "disk-full"],
    [{ freeBytes: 900e6, totalBytes: 72e9 }, "healthy"],
    [{ freeBytes: 60e6, totalBytes: 64e6 }, "healthy"],
    [{ freeBytes: 9e9, totalBytes: 72e9, freeInodes: 3, totalInodes: 9e6 }, "no-inodes"],
    [{ freeBytes: 9e9, totalBytes: 72e9, freeInodes: 90, totalInodes: 100 }, "healthy"],
  ])("with %j is %s", (usage, kind) => {
    expect(kinds(compareVolumes([], [{ path: "/work", ...usage }]))).toEqual([kind]);
  });

  test.each([
    { freeBytes: 0, totalBytes: 1e9, access: "read-only" },
    { freeBytes: 0, totalBytes: 0 },
  ])("with %j was not filled by the job", (usage) => {
    expect(measureVolumes({ ...fakeHost(), disk: () => usage }, [])).toEqual([]);
  });
});

describe("kills for lack of memory", () => {
  test.each([
    ["version 2", "0::/jobs/one", "/sys/fs/cgroup/jobs/one/memory.events"],
    ["version 2, with no memory controller of its own", "0::/jobs/one", "/sys/fs/cgroup/jobs/memory.events"],
    ["version 1", "4:memory:/jobs/one", "/sys/fs/cgroup/memory/jobs/one/memory.oom_control"],
  ])("are counted in a control group of %s", async (_, membership, file) => {
    const counters = "oom_kill_disable 0\noom 9\noom_kill 2\noom_group_kill 0\n";
    const files = { "/proc/self/cgroup": membership, "/proc/vmstat": "pgfault 1\noom_kill 7\n", [file]: counters };
    expect(await countOomKills(fakeHost({ files }))).toEqual({ cgroup: 2, kernel: 7 });
  });

  test.each([
    ["in the job's group", "self-hosted", { cgroup: 3, kernel: 8 }, ["oom-kill"]],
    ["elsewhere on a hosted machine", "github-hosted", { cgroup: 2, kernel: 8 }, ["oom-kill"]],
    ["elsewhere on a shared machine", "self-hosted", { cgroup: 2, kernel: 8 }, ["context"]],
    ["before the main step", "github-hosted", { cgroup: 2, kernel: 7 }, ["healthy"]],
    ["where nothing counts them", "github-hosted", {}, []],
  ])("%s", (_, RUNNER_ENVIRONMENT, now, expected) => {
    expect(kinds(compareOomKills({ env: { RUNNER_ENVIRONMENT } }, { cgroup: 2, kernel: 7 }, now))).toEqual(expected);
  });
});

test.each([
  [{}, "localhost:49153"],
  [{ id: "abc" }, "redis:6379"],
])("a job whose container is %j reaches its service at %s", async (container, address) => {
  const asked = [];
  const host = { ...fakeHost(), connect: async (hostname, port) => asked.push(`${hostname}:${port}`) };
  const services = { redis: { ports: { 6379: "49153" } }, unpublished: { ports: {} }, odd: null };
  await probeServices(host, { container, services }, never());
  expect(asked).toEqual([address]);
});

test("hours of samples are thinned evenly, and keep a peak of one second", async () => {
  const series = [];
  for (let seconds = 0; seconds < 10_000; seconds++) {
    const usage = { freeBytes: seconds === 1234 ? 1e6 : 5e9, totalBytes: 16e9 };
    const host = { platform: "windows", memory: async () => usage, disk: () => usage };
    await recordUsage(host, series, ["D:\\a"], seconds);
  }
  const times = series[0].samples.map(({ seconds }) => seconds);
  expect(times.length).toBeLessThanOrEqual(240);
  expect(Math.max(...times.slice(1).map((time, index) => time - times[index]))).toBeLessThan(300);
  expect(findPeaks(series, [])).toEqual([
    { kind: "memory-full", detail: expect.stringContaining("1 MB free of 16 GB, 1234 s") },
    { kind: "disk-was-full", path: "D:\\a", detail: expect.stringContaining("1 MB free") },
  ]);
});

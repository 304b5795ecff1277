import { describe, expect, test } from "vitest";
import { hostPack } from "../../../src/checks/host/index.js";
import { fakeHost } from "../../support/fake-host.js";
import { machine, never } from "../../support/machine.js";
import { forAll, textOf } from "../../support/property.js";

const { checks } = await hostPack.plan({});
const probe = (id, host) => checks.find((check) => check.id === id).probe(host, never());
const memory = (options) => probe("host-memory", fakeHost(options));

test("both checks measure this machine", async () => {
  for (const { id } of checks) expect((await probe(id, machine().host())).evidence.totalBytes).toBeGreaterThan(0);
});

describe("host-disk", () => {
  test.each([
    [14e9, 80e9, "ok", "14 GB free of 80 GB"],
    [1e9, 4000e9, "ok", "1 GB free of 4 TB"],
    [300e6, 80e9, "warn", "only 300 MB free of 80 GB on the volume that holds /repo, expected at least 1 GB"],
    [0, 80e9, "warn", "only 0 B free"],
    [0, 0, "na", "reports no size"],
  ])("%d free of %d is %s", (freeBytes, totalBytes, status, detail) => {
    const outcome = probe("host-disk", fakeHost({ disk: () => ({ freeBytes, totalBytes }) }));
    expect(outcome).toMatchObject({ status, detail: expect.stringContaining(detail) });
  });

  const roomy = { freeBytes: 50e9, totalBytes: 100e9, freeInodes: 1e6, totalInodes: 2e6, device: 1 };
  const env = { TMPDIR: "/scratch", RUNNER_TEMP: "/scratch/job", HOME: "/home/ci" };
  const probeWith = (folder, usage) => {
    const disk = (path) => (path.startsWith(folder) ? { ...roomy, device: 2, ...usage } : roomy);
    return probe("host-disk", fakeHost({ env, disk }));
  };

  test.each([
    ["/repo", { freeInodes: 0 }, "only 0 inodes free on the volume that holds /repo, expected at least 10,000"],
    ["/repo", { access: "read-only" }, "the workspace /repo is on a read-only volume"],
    ["/home", { access: "denied" }, "this user may not write to the home folder /home/ci"],
    [
      "/scratch",
      { freeBytes: 2e6 },
      "only 2 MB free of 100 GB on the volume that holds /scratch, expected at least 100 MB",
    ],
    ["/", { freeBytes: 0 }, "only 0 B free of 100 GB on the volume that holds /repo, expected at least 1 GB"],
  ])("%s with %j is one finding", (folder, usage, detail) => {
    expect(probeWith(folder, usage)).toMatchObject({ status: "warn", detail, findings: undefined });
  });

  test("a small temporary volume with room on it is fine", () => {
    expect(probeWith("/scratch", { freeBytes: 500e6, totalBytes: 512e6, freeInodes: 5000 }).status).toBe("ok");
  });

  test("each full volume is a finding of its own", () => {
    const disk = (path) => ({ ...roomy, freeBytes: 0, device: path === "/home/ci" ? 2 : 1 });
    expect(probe("host-disk", fakeHost({ env, disk })).findings).toEqual([
      expect.stringContaining("/repo"),
      expect.stringContaining("/home/ci"),
    ]);
  });

  test("a temporary folder that is missing is a finding, and a home folder is not", () => {
    const host = machine().host();
    const detailWith = (env) => probe("host-disk", { ...host, env }).detail;
    expect(detailWith({ TMPDIR: "gone" })).toMatch(/the temporary folder .*gone does not exist/);
    expect(detailWith({ HOME: "gone" })).not.toContain("gone");
  });

  test("a volume that cannot be measured is no pass", () => {
    const disk = () => {
      throw new Error("ENOSYS");
    };
    expect(probe("host-disk", fakeHost({ disk }))).toMatchObject({
      status: "unknown",
      detail: expect.stringContaining("ENOSYS"),
    });
  });
});

describe("host-memory", () => {
  test.each([
    ["linux", 8e9, "ok"],
    ["linux", 90e6, "warn"],
    ["windows", 90e6, "warn"],
    ["macos", 20e6, "ok"],
  ])("on %s, %d free is %s", async (platform, freeBytes, status) => {
    expect((await memory({ platform, memory: async () => ({ freeBytes, totalBytes: 16e9 }) })).status).toBe(status);
  });

  const v2 = (folder, max, current, stat = "") => ({
    [`/sys/fs/cgroup${folder}/memory.max`]: `${max}\n`,
    [`/sys/fs/cgroup${folder}/memory.current`]: `${current}\n`,
    [`/sys/fs/cgroup${folder}/memory.stat`]: stat,
  });
  const v1 = (folder, limit, usage, stat = "") => ({
    [`${folder}/memory.limit_in_bytes`]: `${limit}\n`,
    [`${folder}/memory.usage_in_bytes`]: `${usage}\n`,
    [`${folder}/memory.stat`]: stat,
  });
  const V1 = "/sys/fs/cgroup/memory";
  const mounted = (group, point) => ({
    "/proc/self/mountinfo": `1 0 0:1 / / rw - ext4 /dev/a rw\n40 36 0:36 ${group} ${point} rw - cgroup cgroup rw,memory\n`,
  });

  test.each([
    ["no limit", "0::/", v2("", "max", 1e9), 8e9, 16e9],
    ["a limit above the machine's memory", "0::/", v2("", 64e9, 1e9), 8e9, 16e9],
    ["a container", "0::/", v2("", 2e9, 0.5e9), 1.5e9, 2e9],
    ["a container on a busy machine", "0::/", v2("", 12e9, 1e9), 8e9, 12e9],
    ["page cache", "0::/", v2("", 2e9, 2e9, "file 9\nactive_file 500000000\ninactive_file 1000000000\n"), 1.5e9, 2e9],
    ["a nested group", "0::/a/b", v2("/a/b", 1e9, 0.9e9), 0.1e9, 1e9],
    ["a parent's limit", "0::/a/b", { ...v2("/a/b", "max", 1), ...v2("/a", 3e9, 1e9) }, 2e9, 3e9],
    ["a parent that siblings fill", "0::/a/b", { ...v2("/a/b", 1e9, 1), ...v2("/a", 3e9, 2.9e9) }, 0.1e9, 1e9],
    ["a group outside the namespace", "0::/../../x", v2("", 2e9, 1e9), 1e9, 2e9],
    ["version 1 without a limit", "4:memory:/", v1(V1, "9223372036854771712", 1e9), 8e9, 16e9],
    ["version 1 in Docker", "4:memory:/docker/1f\n0::/", v1(V1, 2e9, 2e9, "total_inactive_file 1000000000"), 1e9, 2e9],
    ["version 1 sharing a mount", "4:cpu,memory:/a/b", v1(`${V1}/a`, 2e9, 2.1e9), 0, 2e9],
    ["a mount of a subtree", "4:memory:/d/1f/job", { ...mounted("/d/1f", "/cg"), ...v1("/cg/job", 1e9, 0) }, 1e9, 1e9],
  ])("%s", async (_, groups, files, freeBytes, totalBytes) => {
    const outcome = await memory({ files: { "/proc/self/cgroup": `${groups}\n`, ...files } });
    expect(outcome).toMatchObject({ status: freeBytes < 250e6 ? "warn" : "ok", evidence: { freeBytes, totalBytes } });
    expect(outcome.detail.includes("container limit")).toBe(totalBytes < 16e9);
  });

  test("whatever the kernel's files hold, the answer is a number", async () => {
    const text = textOf("0::/", "4:memory:", "..", "/", "\n", " ", " - cgroup2 ", "max", "-1", "99", "inactive_file ");
    await forAll(text, text, text, async (groups, mounts, value) => {
      const files = { "/proc/self/cgroup": groups, "/proc/self/mountinfo": mounts, ...v2("", value, value, value) };
      expect((await memory({ files })).evidence.freeBytes).toBeGreaterThanOrEqual(0);
    });
  });
});

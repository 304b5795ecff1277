import { expect, test } from "vitest";
import { takeInventory } from "../../../src/checks/inventory/index.js";
import { createToolbox } from "../../../src/tools/toolbox.js";
import { fakeHost } from "../../support/fake-host.js";

const take = (host, jobTools, signal = new AbortController().signal) =>
  takeInventory({ host, toolbox: createToolbox(host), jobTools }, signal);

test("it records tools, the machine and only the harmless variables", async () => {
  const inventory = await take(
    fakeHost({
      programs: { cmake: "cmake version 4.0.0", ldd: "ldd (Debian GLIBC 2.36-9) 2.36" },
      files: { "/etc/os-release": 'NAME="Debian"\nPRETTY_NAME="Debian GNU/Linux 12"\n' },
      env: { TZ: "UTC", MY_SETTING: "private" },
    }),
  );
  expect([inventory.tools, inventory.env]).toEqual([{ cmake: "4.0.0" }, { TZ: "UTC" }]);
  expect(inventory.machine).toMatchObject({ os: "Debian GNU/Linux 12", libc: "2.36", memory: "15 GiB" });
  expect(inventory.absent).toMatchObject({
    tools: expect.arrayContaining(["gcc"]),
    env: expect.arrayContaining(["CC"]),
  });
});

test("of the job's programs it runs only known tools", async () => {
  const host = fakeHost({ programs: { protoc: "libprotoc 29.1", "deploy-now": "1.0.0", bazel: "bazel 8.0.0" } });
  expect((await take(host, ["protoc", "deploy-now", "bazel"])).tools).toEqual({ protoc: "29.1" });
  expect(host.calls).toEqual([["/bin/protoc", "--version"]]);
});

test("Gradle is not started where its jars give the version", async () => {
  const host = fakeHost({ programs: { gradle: "" }, files: { "/lib/gradle-launcher-8.10.2.jar": "" } });
  expect([(await take(host)).tools, host.calls]).toEqual([{ gradle: "8.10.2" }, []]);
});

test("Debian's Maven, which its packages cover, is neither started nor absent", async () => {
  const host = fakeHost({ programs: { mvn: "" }, files: { "/lib/maven-core-3.x.jar": "" } });
  const { tools, absent } = await take(host);
  expect([tools, absent.tools.includes("mvn"), host.calls]).toEqual([{}, false, []]);
});

test("a tool that never answers is neither listed nor absent", async () => {
  const host = fakeHost({ programs: { cmake: () => new Promise(() => {}), make: "GNU Make 4.3" } });
  const inventory = await take(host, [], AbortSignal.timeout(300));
  expect([inventory.tools, inventory.absent.tools.includes("cmake")]).toEqual([{ make: "4.3" }, false]);
});

const DPKG = [
  "Package: zlib1g\nStatus: install ok installed\nVersion: 1:1.2.13\nDescription: x\n Version: 9",
  "Package: removed\nStatus: deinstall ok config-files\nVersion: 1.0",
].join("\n\n");

test.each([
  ["dpkg", { files: { "/var/lib/dpkg/status": DPKG } }, { zlib1g: "1:1.2.13" }],
  ["apk", { files: { "/lib/apk/db/installed": "C:Q1\nP:musl\nV:1.2.5-r0\n\n" } }, { musl: "1.2.5-r0" }],
  ["pacman", { files: { "/var/lib/pacman/local/gcc-libs-14.2.1-1/desc": "" } }, { "gcc-libs": "14.2.1-1" }],
  ["rpm", { files: { "/var/lib/rpm/db": "" }, programs: { rpm: "bash 5.2-1.fc41\n" } }, { bash: "5.2-1.fc41" }],
  ["Homebrew", { platform: "macos", files: { "/opt/homebrew/Cellar/xz/5.6.3/x": "" } }, { xz: "5.6.3" }],
  [
    "an rpm that fails",
    { files: { "/var/lib/rpm/db": "" }, programs: { rpm: { stdout: "a 1", exitCode: 1 } } },
    undefined,
  ],
])("the packages of %s", async (_, machine, packages) => {
  expect((await take(fakeHost(machine))).packages).toEqual(packages);
});

test("it leaves out a long value that compiler flags bake into the program", async () => {
  const env = { CFLAGS: "-O2 -DLEVEL=3 -DSALT=0123456789abcdef", GOFLAGS: "-ldflags=-X=main.salt=0123456789abcdef" };
  expect((await take(fakeHost({ env }))).env).toEqual({
    CFLAGS: "-O2 -DLEVEL=3 -DSALT=***",
    GOFLAGS: "-ldflags=-X=main.salt=***",
  });
});

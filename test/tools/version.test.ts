import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { splitBannerLines } from "../../src/tools/banner/lines.js";
import { compileNames, listSpellings } from "../../src/tools/banner/names.js";
import { readPlainVersion } from "../../src/tools/banner/plain.js";
import { findLikeliestVersion } from "../../src/tools/banner/score.js";
import { findKnownTool } from "../../src/tools/known/index.js";
import { readVersion } from "../../src/tools/version.js";
import { forAll, hostileText, textOf } from "../support/property.js";
import { CAPTURED_BANNERS } from "./captured-banners.js";
import { WRITTEN_BANNERS } from "./written-banners.js";

const read = (tool, stdout, stderr = "") => readVersion(tool, { stdout, stderr }, findKnownTool(tool));
const misread = (banners) =>
  banners
    .map(({ tool, version, stdout, stderr }) => ({ tool, version, got: read(tool, stdout, stderr)?.version ?? null }))
    .filter(({ version, got }) => got !== version);

describe("readVersion", () => {
  it("reads what real programs printed", () => {
    expect(misread(CAPTURED_BANNERS)).toEqual([]);
  });

  it.each(WRITTEN_BANNERS)("reads $tool as $version", (banner) => {
    expect(misread([banner])).toEqual([]);
  });

  it("needs a row for only a few real programs", () => {
    const needy = CAPTURED_BANNERS.filter((one) => (readVersion(one.tool, one)?.version ?? null) !== one.version);
    expect([...new Set(needy.map(({ tool }) => tool))].sort()).toEqual(["nc", "pypy3", "xmllint"]);
  });

  const healthy = CAPTURED_BANNERS.filter(({ exitCode }) => exitCode === 0);
  it.each([
    "A new version of TOOL is available: 99.1.0",
    "Update available 98.0.1 -> 99.1.0\nRun npm i -g TOOL@99.1.0 to update",
    "Your version of TOOL is out of date! The latest version\nis 99.1.0. You can update it\n",
    "WARNING: TOOL 99.1 will drop support for this system",
    "warning: cannot read /opt/TOOL-99.1.0/etc/conf",
    "Picked up JAVA_TOOL_OPTIONS: -Dagent=99.1.0",
    "ERROR: ld.so: object 'libjemalloc.so.2' from LD_PRELOAD cannot be preloaded: ignored.",
    'perl: warning: Please check that your locale settings:\n\tLANG = "en_US.UTF-8"\n    are supported',
  ])("is not misled by %j before, after or beside any real banner", (notice) => {
    const noisy = healthy.flatMap((banner) => {
      const text = `${notice.replaceAll("TOOL", banner.tool)}\n`;
      const [own, other] = banner.stdout.trim() ? ["stdout", "stderr"] : ["stderr", "stdout"];
      const changes = [{ [own]: text + banner[own] }, { [own]: `${banner[own]}\n${text}` }, { [other]: text }];
      return changes.map((change) => ({ ...banner, ...change }));
    });
    expect(misread(noisy)).toEqual([]);
  });

  it.each([
    ["Windows line ends", (text) => text.replaceAll("\n", "\r\n")],
    ["colour", (text) => text.replace(/^.+$/gm, "\x1b[1;32m$&\x1b[0m")],
    ["blank lines", (text) => `\n\n${text}\n\n`],
  ])("reads every real banner with %s", (_, change) => {
    const changed = healthy.map((one) => ({ ...one, stdout: change(one.stdout), stderr: change(one.stderr) }));
    expect(misread(changed)).toEqual([]);
  });

  it("keeps the line that the version came from", () => {
    expect(read("mvn", "\x1b[1mApache Maven 3.9.6\x1b[m\nJava version: 21.0.2").rawVersion).toBe("Apache Maven 3.9.6");
  });

  it.each([
    ["docker", "podman version 4.9.3", "Podman"],
    ["docker", "Docker version 28.2.2, build e6534b4", undefined],
    ["podman", "podman version 4.9.3", undefined],
    ["openssl", "LibreSSL 3.3.6", "LibreSSL"],
    ["openssl", "OpenSSL 3.0.19 27 Jan 2026", undefined],
    ["node", "1.1.38", "Bun"],
    ["node", "v22.11.0", undefined],
    ["gcc-13", "Apple clang version 15.0.0 (clang-1500.3.9.4)", "Apple clang"],
    ["terraform", "OpenTofu v1.8.0", "OpenTofu"],
    ["mysql", "mysql  Ver 15.1 Distrib 10.11.6-MariaDB, for Linux", "MariaDB"],
    ["python3", "Python 3.9.18 (abc)\n[PyPy 7.3.15 with GCC 13.2.0]", "PyPy"],
    ["yarn", "0.32+git", "cmdtest"],
    ["tar", "tar (busybox) 1.36.1", "BusyBox"],
  ])("tells what %s is from %j", (tool, banner, product) => {
    const found = read(tool, banner);
    expect(found.version).toMatch(/^\d/);
    expect(found.product).toBe(product);
  });

  const noise = textOf(
    "tool",
    "version",
    " ",
    "\n",
    "v",
    "1.2.3",
    "4",
    ".",
    "(",
    ")",
    "/",
    "-",
    ":",
    "error",
    "\x1b[1m",
  );
  it("gives a short version that starts with a digit, or none, whatever the name and the output", () =>
    forAll(hostileText, fc.oneof(noise, hostileText), noise, (name, stdout, stderr) => {
      for (const tool of [name, "tool", "ssh"])
        expect(read(tool, stdout, stderr)?.version ?? "0").toMatch(/^\d.{0,200}$/);
    }));

  it("finds no version in paths, dates and addresses", () => {
    const word = fc.constantFrom(
      "/opt/tool-1.2.3/bin",
      "C:\\tool\\4.5\\x",
      "2024-03-01",
      "12:30:45",
      "10.0.0.1:80",
      "tool",
    );
    return forAll(fc.array(fc.tuple(word, fc.constantFrom(" ", "\n"))), (words) => {
      expect(read("tool", words.flat().join(""))).toBeUndefined();
    });
  });

  it("reads any plain banner", () => {
    const layout = fc.constantFrom("#", "v#", "tool #", "tool version #", "tool/#", "tool-#", "Version: #", "Other v#");
    return forAll(layout, fc.array(fc.nat(99), { minLength: 2, maxLength: 3 }), (text, numbers) => {
      expect(read("tool", text.replace("#", numbers.join(".")))?.version).toBe(numbers.join("."));
    });
  });
});

it("a plain banner is read as scoring would read it", () => {
  const both = [...CAPTURED_BANNERS, ...WRITTEN_BANNERS].flatMap(({ tool, stdout, stderr }) => {
    const streams = [splitBannerLines(stdout), splitBannerLines(stderr)];
    const quick = readPlainVersion(streams.flat(), listSpellings(tool, findKnownTool(tool)));
    return quick
      ? [
          [
            quick.version,
            findLikeliestVersion(streams, compileNames(listSpellings(tool, findKnownTool(tool))))?.version,
            quick.line,
          ],
        ]
      : [];
  });
  expect(both.length).toBeGreaterThan(100);
  expect(both.filter(([quick, scored]) => quick !== scored)).toEqual([]);
});

it.each(["12-win32", "10-posix 20220113"])("reads MinGW's %s", (text) => {
  const stdout = `x86_64-w64-mingw32-gcc (GCC) ${text}\nCopyright (C) 2022 Free Software Foundation, Inc.`;
  expect(readVersion("x86_64-w64-mingw32-gcc", { stdout, stderr: "" }).version).toBe(text.split(" ")[0]);
});

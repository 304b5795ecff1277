import fs from "node:fs";
import path from "node:path";
import { findKnownTool } from "../dist/lib/tools/known/index.js";
import { buildProbeEnv } from "../dist/lib/tools/probe-env.js";
import { CLI, inProject, medians, run } from "./timing.mjs";

const TOOLS = ["node", "npm", "git", "python3", "gcc", "make", "cmake", "cargo", "rustc", "java", "mvn", "perl"];
const ENVINFO = {
  Binaries: ["Node", "npm"],
  Managers: ["Cargo", "Maven"],
  Utilities: ["Git", "GCC", "Make", "CMake"],
  Languages: ["Python3", "Rust", "Java", "Perl"],
};

/** The CLI asking twelve real tools, the commands that it runs, and the floor: those commands in parallel from bash. */
export function describeTwelveTools(cwd) {
  const require = TOOLS.map((tool) => `${tool}@>=0.1`).join(",");
  const cli = { cwd, argv: [process.execPath, CLI, "--require", require] };
  const { checks } = JSON.parse(run({ cwd, argv: [...cli.argv, "--json"] }).stdout);
  const commands = checks.filter(({ id }) => id.startsWith("tool-")).map(({ reproduce }) => reproduce[0]);
  const floor = { cwd, argv: ["bash", "-c", `${commands.join(" & ")} & wait`] };
  return { require, cli, commands, floor };
}

/** ci-doctor beside envinfo, and beside the floor. */
export function measureTools(cwd, rounds) {
  const { require, cli, commands, floor } = describeTwelveTools(cwd);
  const envinfo = {
    cwd,
    argv: [process.execPath, inProject("node_modules/envinfo/dist/cli.js"), "--raw", JSON.stringify(ENVINFO)],
  };
  if (run(envinfo).stdout.match(/: \d+\./g)?.length !== TOOLS.length)
    throw new Error("envinfo did not read all twelve tools");

  const files = { GITHUB_OUTPUT: path.join(cwd, "outputs"), GITHUB_STEP_SUMMARY: path.join(cwd, "summary.md") };
  for (const file of Object.values(files)) fs.writeFileSync(file, "");
  const ms = medians(
    {
      floor,
      // ci-doctor starts Maven's JVM with these, so this is the floor that shows its own cost.
      tuned: { ...floor, env: { MAVEN_OPTS: buildProbeEnv({}, findKnownTool("mvn")).MAVEN_OPTS } },
      bare: { cwd, argv: [process.execPath, inProject("bench/bare.cjs"), ...commands] },
      envinfo,
      cli,
      action: {
        cwd,
        argv: [process.execPath, inProject("dist/action/index.js")],
        env: { ...files, RUNNER_TEMP: cwd, INPUT_REQUIRE: require, INPUT_ARTIFACT: "false" },
      },
    },
    rounds,
  );
  // Asked from inside, since the system's own figure for a child includes the JVMs that it starts.
  const peak = "data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))";
  const kilobytes = Number(
    run({ cwd, argv: cli.argv.toSpliced(1, 0, "--import", peak) })
      .stderr.trim()
      .split("\n")
      .at(-1),
  );
  return [
    { name: "The floor: twelve commands from bash", value: ms.floor, unit: "ms" },
    { name: "The floor, with ci-doctor's options for Maven", value: ms.tuned, unit: "ms" },
    { name: "A Node script that only starts them", value: ms.bare, unit: "ms" },
    { name: "envinfo", value: ms.envinfo, unit: "ms" },
    { name: "The CLI", value: ms.cli, unit: "ms" },
    { name: "The action, without an upload", value: ms.action, unit: "ms" },
    { name: "The CLI against envinfo", value: ms.cli / ms.envinfo, unit: "×", most: 0.8 },
    { name: "The CLI against the floor", value: ms.cli / ms.floor, unit: "×", most: 1.25 },
    { name: "The CLI against the floor with those options", value: ms.cli / ms.tuned, unit: "×" },
    { name: "The CLI's peak memory", value: (kilobytes * 1024) / 1e6, unit: "MB", most: 100 },
  ];
}

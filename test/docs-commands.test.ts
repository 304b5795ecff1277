// Runs the commands of the README and the manual. `npm run reference` writes the output that the manual shows.
import fs from "node:fs";
import path from "node:path";
import { describe, expect, test } from "vitest";
import { blocks, PAGES, page } from "./support/docs.mjs";
import { DISK_FULL, jobLog } from "./support/job-logs.js";
import { linux, project } from "./support/machine.js";
import { createSampleProject, publishLocally, runScript } from "./support/sample-project.js";
import { serveRun } from "./support/workflow-run.js";

const MANUAL = PAGES.filter((name) => name.startsWith("docs/"));
const READER_PAGES = ["README.md", ...MANUAL];

/** The commands that are not run here, each with its reason. */
const NOT_RUN = [
  [/^npm install\b/, "it needs a registry; test/package/install.mjs installs from a git URL and runs the result"],
  [/^npm (ci|test)\b/, "it is how .ci/run starts this very test"],
  [/^(\w+=\S+ )?(npm run bench|node bench\/)/, "a benchmark takes minutes, so only its script is looked for"],
];
const isRun = (line) => !NOT_RUN.some(([pattern]) => pattern.test(line));

/** A command within a sentence. A subcommand that lacks its arguments is only being named. */
const INLINE_COMMAND = /`(ci-doctor (?!(?:explain|merge|report|diff)`)[^`\n]+)`/g;
const inlineCommands = READER_PAGES.flatMap((where) =>
  [...page(where).matchAll(INLINE_COMMAND)].map(([, text]) => ({ where, text })),
);
const scripts = [...blocks("sh", READER_PAGES), ...inlineCommands]
  .map(({ where, text }) => ({ where, script: text.trim().split("\n").filter(isRun).join("\n") }))
  .filter(({ script }, index, all) => script && all.findIndex((other) => other.script === script) === index);

describe.runIf(linux)("on a sample project", () => {
  test.each(scripts)("$script, from $where, succeeds", async ({ script }) => {
    const m = createSampleProject();
    if (script.includes("git clone")) await publishLocally(m);
    const { env } = await serveRun([{ name: "build", log: jobLog(DISK_FULL) }]);
    const token = script.includes("GH_TOKEN") ? {} : { GH_TOKEN: "stand-in-token" };
    const { code, stdout } = await runScript(m, script, { ...env, ...token });
    expect(code, stdout).toBe(0);
    if (script.includes("ci-doctor explain")) expect(stdout).toMatch(/The job failed: /);
  });

  test.each(MANUAL.filter((name) => page(name).includes("```console")))("%s shows real output", async (name) => {
    let text = page(name);
    for (const [block, command] of text.matchAll(/^```console\n\$ (.*)\n[\s\S]*?^```$/gm)) {
      const { code, stdout } = await runScript(createSampleProject(), command);
      expect(code, stdout).toBe(command.includes("mistaken.yml") ? 2 : 0);
      const output = stdout.replaceAll(`linux-${process.arch}`, "linux-x64");
      text = text.replace(block, () => `\`\`\`console\n$ ${command}\n${output}\`\`\``);
    }
    await expect(text).toMatchFileSnapshot(path.join(project, name));
  });
});

test("the benchmarks that the manual names exist", () => {
  const manual = READER_PAGES.map(page).join("\n");
  const packageScripts = JSON.parse(page("package.json")).scripts;
  expect(manual.match(/(?<=npm run )bench[\w:]*/g).filter((name) => !packageScripts[name])).toEqual([]);
  expect(manual.match(/(?<=node )bench\/[\w.-]+/g).filter((file) => !fs.existsSync(path.join(project, file)))).toEqual(
    [],
  );
});

// The manual's workflows, with their own inputs and commands, against stand-ins for GitHub.
import net from "node:net";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { action } from "./support/action.js";
import { blocks } from "./support/docs.mjs";
import { startJob } from "./support/job.js";
import { DISK_FULL, jobLog, NO_DNS } from "./support/job-logs.js";
import { checkOf, linux, listen } from "./support/machine.js";
import { createSampleProject, runScript } from "./support/sample-project.js";
import { serveRun, workflowRun } from "./support/workflow-run.js";

/** The steps in a page's first example, of all its jobs. */
function readSteps(name) {
  const parsed = parse(blocks("yaml", [name])[0].text);
  return parsed.jobs ? Object.values(parsed.jobs).flatMap((job) => job.steps) : parsed;
}
const findInputs = (steps) => steps.find(({ uses }) => uses === "OWNER/ci-doctor@v1").with;

describe.runIf(linux)("the manual's recipe", () => {
  test("for a service connects to the port in the step's variable", async () => {
    const port = await listen(net.createServer((socket) => socket.on("error", () => {}).end("ready")));
    const inputs = findInputs(readSteps("docs/recipes/services.md"));
    const { report } = await action(createSampleProject(), inputs, { env: { PGPORT: String(port) } });
    expect(checkOf(report, "db").status).toBe("ok");
  });

  test("for a self-hosted runner leaves the inventory out", async () => {
    const m = createSampleProject();
    expect((await action(m)).report).toHaveProperty("inventory");
    expect((await action(m, findInputs(readSteps("docs/recipes/self-hosted.md")))).report.inventory).toBeUndefined();
  });

  test("for saving a log fails the step, and gives the post step its cause", async () => {
    const m = createSampleProject();
    const steps = readSteps("docs/post-step.md");
    const job = startJob(m);
    await job.use(findInputs(steps));
    expect((await runScript(m, `set -o pipefail\n${steps.at(-1).run}`)).code).toBe(2);
    const [{ diagnosis }] = await job.end();
    expect(diagnosis).toMatchObject({ cause: "missing-tool", subject: "protoc" });
  });

  describe("for a re-run", () => {
    const steps = readSteps("docs/recipes/rerun.md");

    test.each([
      [[NO_DNS], "true"],
      [[NO_DNS, DISK_FULL], "false"],
    ])("takes %j as transient: %s", async (failures, transient) => {
      const { env } = await serveRun(failures.map((output, index) => ({ name: `job ${index}`, log: jobLog(output) })));
      const { outputs } = await action(createSampleProject(), findInputs(steps), {
        env: { ...env, GITHUB_EVENT_NAME: "workflow_run", GITHUB_RUN_ID: "101" },
        event: { workflow_run: workflowRun(100) },
      });
      expect(outputs).toMatchObject({ passed: "true", transient });
    });

    test("asks gh for the failed jobs of that run", async () => {
      const m = createSampleProject();
      const { run, env } = steps.at(-1);
      await runScript(m, run, { ...env, GITHUB_REPOSITORY: "example/app" });
      expect(m.left("gh-calls")).toMatch(/^run rerun .*workflow_run\.id.* --failed --repo example\/app\n$/);
    });
  });
});

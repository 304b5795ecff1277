import { setMaxListeners } from "node:events";
import { createToolCheck } from "../../../src/checks/tool/check.js";
import { runChecks } from "../../../src/engine/run-checks.js";
import { monitorPack } from "../../../src/integrations/monitor/pack/index.js";
import { writeMonitor } from "../../../src/integrations/monitor/write.js";
import { createToolbox } from "../../../src/tools/toolbox.js";
import { never } from "../../support/machine.js";
import { reportOf } from "../samples.js";

/** Runs the pack's tools and checks through the engine, and gives the report and its monitor format. */
export async function runPack(host, { signal = never(), selected = (_id) => true, timeoutMs = 10_000 } = {}) {
  setMaxListeners(0, signal);
  const toolbox = createToolbox(host);
  const { checks, section } = await monitorPack.plan({ host, toolbox });
  const plan = [...monitorPack.tools.map((spec) => createToolCheck(spec, toolbox)), ...checks].filter(({ id }) =>
    selected(id),
  );
  const ran = await runChecks(plan, { host, signal, timeoutMs, pending: new Set() });
  const sections = { monitor: await section(host, signal) };
  const report = { ...reportOf({ checks: ran.checks, sections }), tools: ran.tools };
  return { report, document: JSON.parse(writeMonitor(report)) };
}

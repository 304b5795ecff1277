import { createToolCheck } from "../../../src/checks/tool/check.js";
import { runChecks } from "../../../src/engine/run-checks.js";
import { parseToolRange } from "../../../src/tools/list.js";
import { createToolbox } from "../../../src/tools/toolbox.js";
import { never } from "../../support/machine.js";

/** Runs the checks of required tools, each given as `name`, `name@range` or a spec. */
export function checkTools(host, tools, context = {}) {
  const toolbox = createToolbox(host);
  const checks = tools.map((tool) => {
    const [name, range] = tool.split?.("@") ?? [];
    const spec = name ? { name, range: range && parseToolRange(name, range) } : tool;
    return createToolCheck({ required: true, ...spec }, toolbox);
  });
  return runChecks(checks, { host, signal: never(), timeoutMs: 20_000, pending: new Set(), ...context });
}

export async function checkTool(host, tool, context) {
  const { checks, tools } = await checkTools(host, [tool], context);
  return { ...checks[0], tool: Object.values(tools)[0] };
}

export const fails = (stderr, exitCode = 1) => ({ stderr, exitCode });

import type { Check, Outcome } from "../../../checks/check.js";
import type { Pack } from "../../../checks/pack.js";
import type { Host } from "../../../host/types.js";
import type { JsonObject } from "../../../parsing/json.js";
import type { Toolbox } from "../../../tools/toolbox.js";
import { formatCommand } from "../../../wording/phrases.js";
import {
  binaryCheck,
  CODE_INTEL_TOOLS,
  type CodeIntelTool,
  healthCheck,
  judgeBinary,
  judgeHealth,
  MONITOR_TOOLS,
  SCANNED_BINARIES,
} from "../contract.js";
import { presenceSpec, scanBinary } from "./binaries.js";
import { probeHealth, statusCommand } from "./code-intel.js";

/** What `monitor doctor` checks, without monitor. Its probes keep the contract's time limits, not the run's. */
export const monitorPack: Pack = {
  tools: MONITOR_TOOLS.map(({ key, binary, aliases }) => ({ ...presenceSpec(key, binary), aliases })),
  plan: ({ toolbox }) => ({
    checks: [
      ...CODE_INTEL_TOOLS.map((tool) => indexCheck(tool, toolbox)),
      ...SCANNED_BINARIES.map((name) => shadowCheck(name, toolbox)),
    ],
    section: async (host) => seenOnPath(host),
  }),
};

function indexCheck(tool: CodeIntelTool, toolbox: Toolbox): Check {
  return {
    ...healthCheck(tool),
    wanted: "an index that can be queried",
    timeoutMs: Number.POSITIVE_INFINITY,
    async probe(host, signal): Promise<Outcome> {
      const health = await probeHealth(tool, host, toolbox, signal);
      return { ...judgeHealth(health), reproduce: [formatCommand([tool, ...statusCommand(tool, host.cwd)])] };
    },
  };
}

function shadowCheck(name: string, toolbox: Toolbox): Check {
  return {
    ...binaryCheck(name),
    wanted: "one copy on PATH",
    timeoutMs: Number.POSITIVE_INFINITY,
    async probe(host, signal) {
      const { rawVersion: version } = await toolbox.inspect(presenceSpec(name, name), signal);
      return judgeBinary(scanBinary(host, name, version));
    },
  };
}

/** All that is known without starting a process, so that the format is true even of the checks that were left out. */
function seenOnPath(host: Host): JsonObject {
  const nine = MONITOR_TOOLS.map(({ key, binary }) => {
    const path = host.which(binary)[0]?.path;
    return [key, path ? { available: true, path } : { available: false, note: `${binary} not on PATH` }];
  });
  const binaries = { other_binaries: SCANNED_BINARIES.map((name) => scanBinary(host, name)) };
  return { ...Object.fromEntries(nine), binaries };
}

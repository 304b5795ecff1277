import * as z from "zod";
import { createRemedy } from "../../report/remedies.js";
import type { ForgeCheckId } from "./registry.js";
import { type Judgement, judgeBacklogs, judgeBranches, judgeRoot, judgeSandbox, keyFindings, listed } from "./rules.js";

const text = z.string().optional();
const textOrNull = z.string().nullable().default(null);
const keys = z.array(z.string()).optional();

/** The keys arrived one release at a time, so an early report lacks the later ones. */
export const legacySchema = z.object({
  pluginRoot: z.looseObject({ resolved: z.boolean(), root: text, version: text, error: text }),
  currentBranch: textOrNull,
  specsDir: z.string().default("specs"),
  specsDirError: text,
  configPath: z.string().default("forge.config.json"),
  configExists: z.boolean().optional(),
  features: z.array(
    z.object({
      name: z.string(),
      epic: textOrNull,
      nextStage: z.string().nullable(),
      stateBranch: textOrNull,
      branchReconcile: textOrNull,
      backlogPath: z.string(),
      backlogExists: z.boolean(),
    }),
  ),
  invalidAutoVerifyKeys: keys,
  duplicateConfigKeys: keys,
  rootSandbox: z.object({ isRoot: z.boolean(), isSandboxSet: z.boolean(), loopWillSetSandbox: z.boolean() }).optional(),
});

type Legacy = z.infer<typeof legacySchema>;

/** The checks that a report from before `checks` holds enough to decide, under the ids that they later got. */
export function judgeLegacy(report: Legacy): [ForgeCheckId | "specs-dir", Judgement][] {
  const { pluginRoot, features, rootSandbox, specsDir, specsDirError } = report;
  const judged: ReturnType<typeof judgeLegacy> = [
    ["plugin-root", judgeRoot(pluginRoot)],
    ["config-schema", judgeConfig(report)],
    ["backlog-present", judgeBacklogs(features)],
    ["branch-state", judgeCheckout(report)],
  ];
  if (rootSandbox) judged.push(["sandbox-root", judgeSandbox(rootSandbox)]);
  if (specsDirError !== undefined) {
    const detail = `${specsDir} could not be listed, so no feature was checked: ${specsDirError}`;
    judged.push(["specs-dir", { status: "warn", detail, evidence: { specsDir, specsDirError } }]);
  }
  return judged;
}

function judgeConfig(report: Legacy): Judgement {
  const { configPath, configExists, duplicateConfigKeys: duplicateKeys = [], invalidAutoVerifyKeys = [] } = report;
  const evidence = { configPath, duplicateKeys, invalidAutoVerifyKeys };
  const findings = keyFindings(duplicateKeys, invalidAutoVerifyKeys);
  if (findings.length > 0) {
    const fix = createRemedy("local-write", `Correct ${configPath}: ${findings[0]}`);
    return { status: "warn", evidence, remedy: fix, ...listed(findings) };
  }
  // No bad key is no proof of a valid config: one that is not even JSON has none.
  const detail = configExists ? `this report does not validate ${configPath}` : `there is no ${configPath}`;
  return { status: "na", detail, evidence };
}

function judgeCheckout({ features, currentBranch, specsDir, pluginRoot: { root } }: Legacy): Judgement {
  if (!currentBranch) return { status: "na", detail: "no branch was checked out", evidence: { currentBranch } };
  const script = root === undefined ? undefined : `${root}/scripts/forge-session.py`;
  return judgeBranches(features, { currentBranch, defaultBranch: null, specsDir, script });
}

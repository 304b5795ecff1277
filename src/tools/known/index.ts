import { getProgramName, removeVersionSuffix } from "../program-name.js";
import { BUILD_TOOLS } from "./build.js";
import { CLOUD_TOOLS } from "./cloud.js";
import { DATABASES } from "./databases.js";
import { JAVASCRIPT_TOOLS } from "./javascript.js";
import { LANGUAGES } from "./languages.js";
import { PYTHON_TOOLS } from "./python.js";
import type { KnownTool } from "./row.js";
import { SYSTEM_TOOLS } from "./system.js";
import { WORKFLOW_TOOLS } from "./workflow.js";

/** Those that are installed side by side under names such as `gcc-13`. Elsewhere a digit makes another tool: `helm2`. */
const FAMILIES =
  /^(?:python|pip|gcc|g\+\+|gfortran|clang.*|llvm-config|node|ruby|gem|bundle|php|perl|lua|ghc|go|cmake|openssl|psql|pg_dump|swig)$/;

let rowsByName: Map<string, KnownTool> | undefined;

export function listKnownTools(): readonly KnownTool[] {
  return [
    JAVASCRIPT_TOOLS,
    PYTHON_TOOLS,
    LANGUAGES,
    BUILD_TOOLS,
    CLOUD_TOOLS,
    DATABASES,
    WORKFLOW_TOOLS,
    SYSTEM_TOOLS,
  ].flat();
}

/** The row for a name or an alias, in any case. `python3.12`, `gcc-13` and `node.exe` are asked like their family. */
export function findKnownTool(name: string): KnownTool | undefined {
  rowsByName ??= indexKnownTools();
  if (/[\\/]/.test(name)) return undefined;
  const program = getProgramName(name);
  return rowsByName.get(program) ?? createFamilyMember(program, rowsByName.get(removeVersionSuffix(program)));
}

function indexKnownTools(): Map<string, KnownTool> {
  const index = new Map<string, KnownTool>();
  for (const row of listKnownTools()) {
    index.set(row.name.toLowerCase(), row);
    for (const alias of row.aliases ?? []) index.set(alias.toLowerCase(), row);
  }
  return index;
}

/** It keeps its own name, or `gcc` would be run in place of a missing `gcc-13`. No package of the family brings it. */
function createFamilyMember(name: string, family: KnownTool | undefined): KnownTool | undefined {
  if (!family || !FAMILIES.test(family.name)) return undefined;
  return { ...family, name, aliases: [family.name], packages: undefined };
}

import { chooseProgram } from "../../checks/pins/programs.js";
import { getPathRules } from "../../host/paths.js";
import type { Host } from "../../host/types.js";
import { makeId } from "../../report/ids.js";
import type { CheckRecord } from "../../report/schema.js";
import { isFinding } from "../../report/status.js";
import { shortenToLine } from "../../wording/shorten.js";
import type { Observation } from "./observation.js";

const MAX_LEADS = 5;
const ID_PREFIXES = new Map([
  ["tools", "tool"],
  ["pins", "pin"],
  ["needs", "need"],
]);

/** A finding of the main step about a program that was missing or wrong. */
export interface ToolWarning {
  id: string;
  detail: string;
  program: string;
  /** Tells the file that PATH gave from any other. Absent if it gave none. */
  fingerprint?: string;
}

export function listToolWarnings(host: Host, checks: readonly CheckRecord[]): ToolWarning[] {
  return checks.filter(isFinding).flatMap((check) => {
    const program = findProgram(host, check);
    return program
      ? [{ id: check.id, detail: check.detail, program, fingerprint: takeFingerprint(host, program) }]
      : [];
  });
}

/** The warnings that no step has put right since. They decide nothing, since the job may never have needed the program. */
export function findLeads(host: Host, warnings: readonly ToolWarning[]): Observation[] {
  const standing = warnings.filter(({ program, fingerprint }) => takeFingerprint(host, program) === fingerprint);
  return standing.slice(0, MAX_LEADS).map(({ id, detail, program, fingerprint }) => {
    const state = fingerprint ? `PATH still gives the same ${program}` : `${program} is still not on PATH`;
    const warning = shortenToLine(detail, 300).replace(/\.$/, "");
    return { kind: "context", detail: `A lead, not a proven cause: ${state}. Earlier, ${id} warned: ${warning}.` };
  });
}

/** Undefined for a finding that is not about a program on PATH, such as a daemon or a file that cannot be read. */
function findProgram(host: Host, { id, title, decidedBy, scope, evidence }: CheckRecord): string | undefined {
  const prefix = ID_PREFIXES.get(decidedBy);
  if (!prefix || scope !== "runner") return undefined;
  if (typeof evidence?.path === "string") {
    const program = getPathRules(host).basename(evidence.path);
    return host.which(program)[0]?.path === evidence.path ? program : undefined;
  }
  // The title and the id of a tool's check both begin with its name.
  const [tool = ""] = title.split(" ");
  const program = chooseProgram(host, tool, []);
  return id.startsWith(makeId(prefix, tool)) && host.which(program).length === 0 ? program : undefined;
}

function takeFingerprint(host: Host, program: string): string | undefined {
  const path = host.which(program)[0]?.path;
  return path && `${host.realPath(path)} ${host.stat(path)?.modifiedMs}`;
}

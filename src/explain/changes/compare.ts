import type { JobDigest } from "../log/digest.js";
import type { Change } from "../types.js";

export interface LogComparison {
  changes: Change[];
  /** How many things of each kind both logs name. */
  compared: Record<Change["kind"], number>;
  /** Undefined unless both logs name the commit that they checked out. */
  isSameCommit?: boolean;
}

/** What differs between a green job's log and a red one's. What only one of them names has not changed. */
export function compareLogs(green: JobDigest, red: JobDigest): LogComparison {
  const changes: Change[] = [];
  const compared = { image: 0, action: 0, tool: 0, container: 0, package: 0 };
  for (const kind of Object.keys(compared) as Change["kind"][]) {
    for (const [name, to] of red.versions[kind]) {
      const from = green.versions[kind].get(name);
      if (from === undefined) continue;
      compared[kind]++;
      if (from !== to) changes.push({ kind, name, from, to });
    }
  }
  const isSameCommit = green.commit && red.commit ? green.commit === red.commit : undefined;
  return { changes, compared, isSameCommit };
}

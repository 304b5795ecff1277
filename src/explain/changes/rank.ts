import type { Diagnosis } from "../types.js";

/** The changes with those that the failing lines name first, each marked `suspect`. */
export function rankChanges<T extends { kind: string; name: string }>(
  changes: readonly T[],
  diagnosis: Pick<Diagnosis, "excerpt" | "subject">,
): (T & { suspect?: true })[] {
  const text = diagnosis.excerpt.map((line) => line.text.replaceAll("_", "-")).join("\n");
  const suspects = changes.filter(({ name }) => text.includes(name));
  const others = changes.filter(({ name }) => !text.includes(name));
  return [...suspects.map((change) => ({ ...change, suspect: true as const })), ...others];
}

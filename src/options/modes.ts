import { parseFlag, reader, type Source } from "./parse.js";

export type Mode = "check" | "report" | "merge" | "diff" | "list" | "init";

const OF_A_RUN = ["require", "optional", "strict", "config", "packs", "run", "baseline"];

/** What each mode has no use for. Passing over such an option could turn a demand into a pass. */
const MISPLACED: Record<Mode, readonly string[]> = {
  check: ["expect-legs"],
  report: ["expect-legs", "config", "packs"],
  merge: OF_A_RUN,
  diff: [...OF_A_RUN, "expect-legs"],
  list: ["expect-legs", "output"],
  init: [...OF_A_RUN, "expect-legs", "output", "reports", "only", "skip", "promote"],
};

export function refuseMisplaced(mode: Mode, source: Source): void {
  const read = reader(source);
  for (const option of MISPLACED[mode]) {
    const value = read.text(option) ?? "none";
    if (value.toLowerCase() === "none" || parseFlag(value) === false) continue;
    const homes = (["check", "report", "merge"] as const).filter((other) => !MISPLACED[other].includes(option));
    read.fail(option, `${mode} does not take it. It is for ${homes.join(" and ")}`);
  }
}

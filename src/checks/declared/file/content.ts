import { getErrorMessage } from "../../../errors.js";
import type { Host } from "../../../host/types.js";
import { formatCount, formatNumber } from "../../../wording/phrases.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { frontmatterProblem } from "./frontmatter.js";
import { findLines, type Rule } from "./rule.js";

/** The most problems that a check lists. */
export const MOST_FINDINGS = 50;

export interface Contract {
  contains?: Rule[];
  forbids?: Rule[];
  frontmatter?: string[];
}

export interface Problem {
  cause: "absent" | "glob" | "unreadable" | "pattern" | "content";
  /** The path as it is shown, or a glob. */
  file: string;
  /** In words that follow the file's name. */
  words: string;
  line?: number;
}

/** Where one file's text departs from the contract. */
export async function contentProblems(
  host: Host,
  { file, content }: { file: string; content: string },
  { contains = [], forbids = [], frontmatter }: Contract,
  signal: AbortSignal,
): Promise<Problem[]> {
  const problems: Problem[] = [];
  const add = (words: string, line?: number) => problems.push({ cause: "content", file, words, line });

  for (const [index, rule] of [...forbids, ...contains].entries()) {
    const forbidden = index < forbids.length;
    const most = forbidden ? MOST_FINDINGS + 1 : rule.count === undefined ? 1 : rule.count + MOST_FINDINGS;
    try {
      const hits = await findLines(host, content, rule, most, signal);
      if (forbidden) for (const { line, matched } of hits) add(`has the forbidden ${nameOf(rule, matched)}`, line);
      else if (rule.count === undefined) hits.length > 0 || add(`does not contain ${rule.label}${within(rule)}`);
      else if (hits.length !== rule.count) {
        const lines = `${hits.length === most ? "at least " : ""}${formatCount(hits.length, "line")}`;
        add(`has ${rule.label} on ${lines}${within(rule)}, not on ${formatNumber(rule.count)}`, hits[rule.count]?.line);
      }
    } catch (error) {
      const words = `was not searched to its end for ${rule.label}: ${getErrorMessage(error)}`;
      return [{ cause: "pattern", file, words }, ...problems];
    }
  }

  const words = frontmatter && (await frontmatterProblem(content, frontmatter));
  if (words) add(words, 1);
  return problems;
}

const within = ({ head }: Rule) => (head === undefined ? "" : ` within its first ${formatCount(head, "line")}`);

/** A pattern may be there to find leaked keys, so what matched is quoted only where the pattern spells it out. */
function nameOf({ sought, label }: Rule, matched: string): string {
  if (typeof sought === "string") return `text ${label}`;
  const spelled = matched.trim() !== "" && label.replaceAll("\\", "").includes(matched);
  return spelled ? `text "${shortenToLine(matched)}"` : `pattern ${label}`;
}

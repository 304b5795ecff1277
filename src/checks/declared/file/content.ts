import { getErrorMessage } from "../../../errors.js";
import type { Host } from "../../../host/types.js";
import { formatCount, formatNumber } from "../../../wording/phrases.js";
import { shortenToLine } from "../../../wording/shorten.js";
import { findFrontmatterProblem } from "./frontmatter.js";
import { findLines, type SearchRule } from "./rule.js";

/** The most problems that a check lists. */
export const MAX_FINDINGS = 50;

export interface ContentRules {
  contains: SearchRule[];
  forbids: SearchRule[];
  frontmatter?: string[];
}

export interface Problem {
  cause: "absent" | "glob" | "unreadable" | "encoding" | "pattern" | "content";
  /** The path as it is shown, or a glob. */
  file: string;
  /** In words that follow the file's name. */
  words: string;
  line?: number;
}

/** Where one file's text breaks the rules. */
export async function findContentProblems(
  host: Host,
  { file, content }: { file: string; content: string },
  { contains, forbids, frontmatter }: ContentRules,
  signal: AbortSignal,
): Promise<Problem[]> {
  if (isMisread(content, [...forbids, ...contains])) {
    return [
      { cause: "encoding", file, words: "cannot be searched: it is not UTF-8, or UTF-16 with a byte order mark" },
    ];
  }
  const problems: Problem[] = [];
  const addProblem = (words: string, line?: number) => problems.push({ cause: "content", file, words, line });

  async function checkForbidden(rule: SearchRule): Promise<void> {
    const hits = await findLines(host, content, rule, MAX_FINDINGS + 1, signal);
    for (const { line, matched } of hits) addProblem(`has the forbidden ${describeHit(rule, matched)}`, line);
  }

  async function checkRequired(rule: SearchRule): Promise<void> {
    const { count, head, label } = rule;
    const maxHits = count === undefined ? 1 : count + MAX_FINDINGS;
    const hits = await findLines(host, content, rule, maxHits, signal);
    const where = head === undefined ? "" : ` within its first ${formatCount(head, "line")}`;
    if (count === undefined) {
      if (hits.length === 0) addProblem(`does not contain ${label}${where}`);
    } else if (hits.length !== count) {
      const lines = `${hits.length === maxHits ? "at least " : ""}${formatCount(hits.length, "line")}`;
      addProblem(`has ${label} on ${lines}${where}, not on ${formatNumber(count)}`, hits[count]?.line);
    }
  }

  for (const rule of [...forbids, ...contains]) {
    try {
      await (forbids.includes(rule) ? checkForbidden(rule) : checkRequired(rule));
    } catch (error) {
      const words = `was not searched to its end for ${rule.label}: ${getErrorMessage(error)}`;
      return [{ cause: "pattern", file, words }, ...problems];
    }
  }

  const frontmatterProblem = frontmatter && findFrontmatterProblem(content, frontmatter);
  if (frontmatterProblem) addProblem(frontmatterProblem, 1);
  return problems;
}

/** Whether a text file is in an encoding that would hide what the rules look for. A binary file is searched as it is. */
function isMisread(content: string, rules: SearchRule[]): boolean {
  const isUtf16WithoutMark = /^\0?(?:[\t\n -~]\0){4}/.test(content);
  if (isUtf16WithoutMark) return true;
  const seeksBeyondAscii = rules.some(({ sought }) => /[\u0080-\ufffc]/.test(String(sought)));
  return seeksBeyondAscii && content.includes("\ufffd") && !content.includes("\0");
}

/** A pattern may be there to find leaked keys, so what matched is quoted only where the pattern spells it out. */
function describeHit({ sought, label }: SearchRule, matched: string): string {
  if (typeof sought === "string") return `text ${label}`;
  const isSpelledOut = matched.trim() !== "" && label.replaceAll("\\", "").includes(matched);
  return isSpelledOut ? `text "${shortenToLine(matched)}"` : `pattern ${label}`;
}

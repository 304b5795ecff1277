import { describeChange } from "../../report/diff.js";
import type { Change, CheckRecord, Report, ToolRecord } from "../../report/schema.js";
import { isFinding, listFindings } from "../../report/status.js";
import { formatNumber } from "../../wording/phrases.js";
import { facts, verdictLine } from "../headline.js";
import { fitWithin, type Section, section } from "./budget.js";
import { markdownCode, markdownLink, markdownText } from "./escape.js";
import { matrixBlocks } from "./matrix.js";
import { checkCell, findingsTable, ICONS, statusCell, table, WORTH } from "./tables.js";

/** GitHub drops a summary of more than 1 MiB whole. The margin is for the masks that the runner writes into it. */
export const SUMMARY_BYTES = 1_000_000;

export interface MarkdownOptions {
  maxBytes?: number;
  artifact?: { name: string; url?: string };
  /** What went wrong around the checks, such as an upload. */
  notes?: readonly string[];
}

/** The job summary, and the body of the comment. */
export function renderMarkdown(
  report: Report,
  { maxBytes = SUMMARY_BYTES, artifact, notes = [] }: MarkdownOptions = {},
): string {
  const { tone, text: verdict } = verdictLine(report);
  const footer = [
    `ci-doctor ${markdownText(report.self.version, 40)}`,
    ...facts(report).map((fact) => markdownText(fact)),
  ];
  if (artifact)
    footer.push(`${markdownLink("doctor.json", artifact.url)} is in the artifact ${markdownCode(artifact.name)}`);
  return fitWithin(
    [
      `### ${ICONS[tone]} ${markdownText(verdict)}`,
      ...(report.legs ? matrixBlocks(report, report.legs) : jobBlocks(report)),
      ...notes.slice(0, 10).map((note) => `> Note: ${markdownText(note)}`),
      `<sub>${footer.join(" · ")}</sub>`,
    ],
    maxBytes,
  );
}

function jobBlocks(report: Report): (string | Section)[] {
  const { checks, counts } = report;
  const tools = Object.entries(report.tools);
  const tally = [
    counts.ok && `${formatNumber(counts.ok)} passed`,
    counts.na && `${formatNumber(counts.na)} not applicable`,
  ].filter(Boolean);
  return [
    findingsTable(listFindings(checks).map((check) => ({ check }))),
    driftBlock(report),
    table<CheckRecord>({
      folded: `Checks: ${tally.join(", ")}`,
      items: checks.filter((check) => !isFinding(check)),
      columns: [
        ["Status", statusCell],
        ["Check", checkCell],
        ["Found", ({ detail }) => markdownText(detail)],
      ],
      worth: WORTH.passing,
      noun: "passing check",
    }),
    table<[string, ToolRecord]>({
      folded: `Tool versions (${formatNumber(tools.length)})`,
      items: tools,
      columns: [
        ["Tool", ([name]) => markdownText(name, 100)],
        ["Version", ([, { available, version }]) => markdownText(available ? (version ?? "unknown") : "missing", 100)],
        ["Path", ([, { path = "" }]) => markdownCode(path)],
        tools.some(([, tool]) => noteOn(tool)) && ["Note", ([, tool]) => markdownText(noteOn(tool))],
      ],
      worth: WORTH.tools,
      noun: "tool version",
    }),
  ];
}

function noteOn({ available, note, allPaths = [] }: ToolRecord): string {
  return [available && note, allPaths.length > 1 && `hides ${allPaths.slice(1).join(", ")}`].filter(Boolean).join("; ");
}

function driftBlock({ drift }: Report): string | Section {
  if (!drift) return "";
  const { url, runId, generatedAt } = drift.baseline ?? {};
  const baseline = url
    ? markdownLink(`the last green run${runId ? `, ${markdownText(runId, 40)}` : ""}`, url)
    : "the baseline";
  const since = `since ${baseline}${generatedAt ? ` (${markdownText(generatedAt.slice(0, 10))})` : ""}`;
  if (drift.changes.length === 0) return `Nothing has changed ${since}.`;
  return section<Change>({
    open: `**Changed ${since}**\n`,
    items: drift.changes,
    row: (change) => `- ${change.kind}: ${markdownCode(describeChange(change))}`,
    worth: WORTH.changes,
    noun: "change",
  });
}

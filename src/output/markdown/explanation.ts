import type { Diagnosis, Remedy, Report } from "../../report/schema.js";
import { formatCount } from "../../wording/phrases.js";
import { shortenToLine } from "../../wording/shorten.js";
import {
  type CauseGroup,
  describeContext,
  describeGroup,
  formatExcerpt,
  groupByCause,
  groupByExcerpt,
  introduceJobs,
} from "../causes.js";
import { createLegNamer, type NameLegs } from "../legs.js";
import { splitDescription } from "../remedies.js";
import { describeUsage, listUsage } from "../usage.js";
import { type Block, createPassage, createSection, foldUnder, PRIORITY, type Section } from "./budget.js";
import { renderChanges } from "./changes.js";
import { renderChart } from "./chart.js";
import { escapeParagraph, escapeText, formatCode, formatCodeBlock, formatLink } from "./escape.js";
import { createTable } from "./tables.js";

const MAX_SENTENCES = 10;
const MAX_LINKED_JOBS = 4;

/** Why the jobs failed. Several causes get a table first, and then a heading each. */
export function renderExplanation(report: Report): Block[] {
  const groups = groupByCause(report);
  const nameLegs = createLegNamer(report.legs);
  // A lone cause is the page's own headline, unless the legs' checks have taken that.
  const hasHeadings = groups.length > 1 || (report.legs !== undefined && !report.verdict.passed);
  const usage = listUsage(report).flatMap((series) => [escapeText(describeUsage(series)), renderChart(series)]);
  return [
    groups.length > 1 ? renderOverview(groups, nameLegs) : "",
    ...groups.flatMap((group) => renderGroup(group, nameLegs, hasHeadings)),
    createPassage(usage.length > 0 ? ["**Memory and disk during the job**", ...usage] : [], PRIORITY.details, "chart"),
  ];
}

function renderOverview(groups: readonly CauseGroup[], nameLegs: NameLegs): Section {
  return createTable<CauseGroup>({
    items: groups,
    columns: [
      ["Cause", ({ diagnoses: [{ cause }] }) => `\`${cause}\``],
      ["Jobs", ({ diagnoses }) => nameJobs(diagnoses, nameLegs) || formatCount(diagnoses.length, "job")],
      ["Why", ({ diagnoses }) => renderReason(diagnoses)],
    ],
    priority: PRIORITY.causes,
    noun: "cause",
  });
}

function renderReason(diagnoses: CauseGroup["diagnoses"]): string {
  const reason = escapeText(diagnoses[0].reason, 300);
  return diagnoses.every(({ transient }) => transient) ? `${reason} A re-run may pass.` : reason;
}

function renderGroup(group: CauseGroup, nameLegs: NameLegs, hasHeading: boolean): Block[] {
  const [diagnosis] = group.diagnoses;
  const { measured = [], notes = [], remedy } = diagnosis;
  const [alike = group.diagnoses, ...variants] = groupByExcerpt(group);
  const facts = measured.slice(0, MAX_SENTENCES).map((sentence) => `- ${escapeParagraph(sentence)}`);
  const evidence = [
    hasHeading ? `#### ${escapeText(describeGroup(group, true))}` : "",
    ...renderExcerpt(alike, group, nameLegs),
    facts.length > 0 ? `**What the machine showed**\n\n${facts.join("\n")}` : "",
  ];
  const remarks = notes.slice(0, MAX_SENTENCES).map((note) => `> Note: ${escapeText(note)}`);
  return [
    createPassage(evidence, PRIORITY.causes, "explanation"),
    createSection({
      ...foldUnder(`The lines of ${formatCount(variants.flat().length, "other job")}`),
      items: variants,
      renderRow: (variant) => renderVariant(variant, group, nameLegs),
      priority: PRIORITY.details,
      noun: "log excerpt",
    }),
    ...renderChanges(group.changes, "the last green run"),
    createPassage([...renderFix(remedy), ...remarks], PRIORITY.causes, "remedy"),
  ];
}

function renderExcerpt(alike: readonly [Diagnosis, ...Diagnosis[]], group: CauseGroup, nameLegs: NameLegs): string[] {
  const [diagnosis] = alike;
  const { step } = diagnosis;
  const jobs = introduceJobs(nameJobs(alike, nameLegs), alike.length);
  const place = [jobs, step && `the step ${formatCode(step, 120)}`].filter(Boolean).join(", at ");
  const lines = formatExcerpt(diagnosis);
  return [
    escapeParagraph(describeContext(diagnosis, group)),
    place && (lines.length > 0 ? `In ${place}:` : `This happened in ${place}.`),
    lines.length > 0 ? formatCodeBlock(lines.join("\n"), "text") : "",
  ];
}

/** Jobs with the group's cause, but with other lines or, as on another system, another fix. */
function renderVariant(alike: readonly [Diagnosis, ...Diagnosis[]], group: CauseGroup, nameLegs: NameLegs): string {
  const [{ remedy }] = alike;
  const shown = group.diagnoses[0].remedy;
  const hasOwnFix = remedy?.description !== shown?.description || remedy?.command !== shown?.command;
  const paragraphs = [...renderExcerpt(alike, group, nameLegs), ...renderFix(hasOwnFix ? remedy : null)];
  return `${paragraphs.filter(Boolean).join("\n\n")}\n`;
}

function renderFix(remedy: Remedy | null): string[] {
  if (!remedy) return [];
  const { sentence, snippet } = splitDescription(remedy);
  const paragraphs = [`**Fix:** ${escapeText(sentence, 1000)}`];
  if (snippet) paragraphs.push(formatCodeBlock(snippet, "yaml"));
  if (remedy.command) paragraphs.push(formatCodeBlock(shortenToLine(remedy.command, 2000), "sh"));
  return paragraphs;
}

/** A few jobs get a link each, and more get one to the first of them. */
function nameJobs(diagnoses: readonly Diagnosis[], nameLegs: NameLegs): string {
  const named = diagnoses.flatMap(({ job, url }) => (job ? [{ job, url }] : []));
  if (named.length <= MAX_LINKED_JOBS)
    return named.map(({ job, url }) => formatLink(escapeText(job, 100), url)).join(", ");
  return formatLink(escapeText(nameLegs(named.map(({ job }) => job))), named[0]?.url);
}

import type { Diagnosis } from "../../report/schema.js";
import { escapeForLog } from "../../wording/log.js";
import { shortenToLine } from "../../wording/shorten.js";
import {
  type CauseGroup,
  describeContext,
  describeGroup,
  formatExcerpt,
  groupByExcerpt,
  introduceJobs,
  showsFailure,
} from "../causes.js";
import type { NameLegs } from "../legs.js";
import { renderChanges } from "./changes.js";
import { colourByStatus, renderRemedy, type TextOptions } from "./checks.js";

const MAX_SENTENCES = 10;
/** Jobs with one cause may still differ in their lines, as when other tests failed. */
const MAX_EXCERPTS = 3;

export interface GroupOptions extends TextOptions {
  nameLegs: NameLegs;
  /** Whether the heading names the job, as it must among several. */
  namesJob: boolean;
}

/** The paragraphs for the jobs that share a cause: the deciding lines, the machine, what changed, and the fix. */
export function renderCauseGroup(group: CauseGroup, options: GroupOptions): string[][] {
  const [diagnosis] = group.diagnoses;
  const { measured = [], notes = [], remedy } = diagnosis;
  const title = escapeForLog(describeGroup(group, options.namesJob));
  // Where nothing failed there is no cause to put first, and the headline says the rest.
  const heading = showsFailure(diagnosis) ? [colourByStatus(options, "error", title)] : [];
  const excerpts = groupByExcerpt(group);
  const shownExcerpts = options.verbose ? excerpts : excerpts.slice(0, MAX_EXCERPTS);
  const otherJobs = excerpts.slice(shownExcerpts.length).flatMap(listJobs);
  const evidence = [
    ...shownExcerpts.map((alike) => renderExcerpt(alike, group, options.nameLegs)),
    otherJobs.length > 0 ? [`doctor.json and --verbose have the lines of ${options.nameLegs(otherJobs)}.`] : [],
    measured.length > 0 ? ["The machine showed:", ...listSentences(measured, "  ")] : [],
    renderChanges(group.changes, "the last green run", options),
    listSentences(notes, "Note: "),
    remedy ? renderRemedy(remedy) : [],
  ];
  return [heading, ...evidence.map((lines) => lines.map(escapeForLog))];
}

function renderExcerpt(alike: readonly [Diagnosis, ...Diagnosis[]], group: CauseGroup, nameLegs: NameLegs): string[] {
  const [diagnosis] = alike;
  const { step, url } = diagnosis;
  const jobs = listJobs(alike);
  const jobNames = jobs.length > 0 && introduceJobs(nameLegs(jobs), jobs.length);
  const place = [jobNames, step && `the step "${shortenToLine(step, 120)}"`].filter(Boolean);
  const excerpt = formatExcerpt(diagnosis);
  const link = url ? ` (${shortenToLine(url)})` : "";
  const where = `${place.join(", at ")}${link}`;
  const introduction = excerpt.length > 0 ? `In ${where}:` : `This happened in ${where}.`;
  const lines = [
    place.length > 0 ? introduction : "",
    ...excerpt.map((line) => `  ${line}`),
    describeContext(diagnosis, group),
  ];
  return lines.filter(Boolean);
}

function listJobs(diagnoses: readonly Diagnosis[]): string[] {
  return diagnoses.flatMap(({ job }) => job ?? []);
}

function listSentences(sentences: readonly string[], prefix: string): string[] {
  return sentences.slice(0, MAX_SENTENCES).map((sentence) => prefix + shortenToLine(sentence, 500));
}

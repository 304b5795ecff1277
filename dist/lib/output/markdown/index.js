import { isExplanation } from "../../report/legs.js";
import { listFindingRows } from "../findings.js";
import { listFooterFacts } from "../footer.js";
import { buildHeadline } from "../headline.js";
import { createLegNamer } from "../legs.js";
import { fitWithin } from "./budget.js";
import { escapeText, formatCode, formatLink } from "./escape.js";
import { renderExplanation } from "./explanation.js";
import { renderFindings } from "./findings.js";
import { renderJobDetails } from "./job.js";
import { renderMatrixDetails } from "./matrix.js";
import { ICONS } from "./tables.js";
/** GitHub drops a summary of more than 1 MiB whole. The margin is for the masks that the runner writes into it. */
export const SUMMARY_BYTES = 1_000_000;
const MAX_NOTES = 10;
/** The job summary, and the body of the comment. */
export function renderMarkdown(report, options = {}) {
    const { maxBytes = SUMMARY_BYTES, artifact, notes = [] } = options;
    const { tone, text, remarks = [] } = buildHeadline(report, options);
    const findings = renderFindings(listFindingRows(report), createLegNamer(report.legs));
    const explanation = renderExplanation(report);
    // What the headline speaks of comes first.
    const leadsWithExplanation = isExplanation(report) || report.verdict.passed;
    const otherNotes = notes.filter((note) => note !== text);
    const blocks = [
        `### ${ICONS[tone]} ${escapeText(text, 1000)}`,
        remarks.map((remark) => escapeText(remark, 1000)),
        leadsWithExplanation ? [explanation, findings] : [findings, explanation],
        report.legs ? renderMatrixDetails(report, report.legs) : renderJobDetails(report),
        otherNotes.slice(0, MAX_NOTES).map((note) => `> Note: ${escapeText(note)}`),
        renderFooter(report, artifact),
    ];
    return fitWithin(blocks.flat(2), maxBytes);
}
function renderFooter(report, artifact) {
    const facts = [`ci-doctor ${escapeText(report.self.version, 40)}`];
    for (const fact of listFooterFacts(report))
        facts.push(escapeText(fact));
    if (artifact)
        facts.push(`${formatLink("doctor.json", artifact.url)} is in the artifact ${formatCode(artifact.name)}`);
    return `<sub>${facts.join(" · ")}</sub>`;
}

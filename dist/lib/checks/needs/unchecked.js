import { posix } from "node:path";
import { makeId } from "../../report/ids.js";
import { createUncheckedOutcome } from "../pins/outcomes.js";
import { chooseProgram, listDeclarations } from "../pins/programs.js";
import { isToolReplaced } from "./signs.js";
export const JOB_STEPS_ID = "need-job-steps";
export const MORE_FOLDERS_ID = "need-more-folders";
/** The `na` checks by which the verdict names what else of the project was not looked at. */
export function planUncheckedParts(context, survey) {
    const { place, isCut } = survey;
    // In a job, the steps show which programs matter.
    const checks = place.kind === "job" ? [] : planMissingUnversionedTools(context, survey);
    const isInWorkflow = context.host.env.GITHUB_JOB && survey.projects.some(({ folder }) => folder.names.has(".github"));
    if (place.kind === "other-ci" && isInWorkflow) {
        const detail = `this job's steps cannot be followed: ${place.reason}`;
        const probe = () => createUncheckedOutcome("the job's steps", "cannot be read", detail);
        checks.push({ id: JOB_STEPS_ID, title: "the job's steps", probe });
    }
    if (isCut) {
        const detail = "the repository is too large for every folder to be read; set the working directory to check the others";
        const probe = () => createUncheckedOutcome("further folders", "over the limit", detail);
        checks.push({ id: MORE_FOLDERS_ID, title: "further folders", probe });
    }
    return checks;
}
/** A file that states no version may be there for one task, such as the docs, so that its absent tool is no finding. */
function planMissingUnversionedTools(context, { projects, needs }) {
    const { host } = context;
    const seenTools = new Set(needs.map(({ tool }) => tool));
    const rootNames = projects.find(({ path }) => path === ".")?.folder.names ?? new Set();
    const checks = [];
    for (const { path, signs } of projects) {
        for (const [tool, name] of signs) {
            if (seenTools.has(tool) || isToolReplaced(tool, rootNames))
                continue;
            seenTools.add(tool);
            if (listDeclarations(context, tool).length > 0 || host.which(chooseProgram(host, tool, [])).length > 0)
                continue;
            const file = posix.join(path, name);
            const probe = () => createUncheckedOutcome(tool, "not installed", `${tool} is not on PATH, and ${file} may need it`);
            checks.push({ id: makeId("need", tool), title: tool, why: `the repository has ${file}`, probe });
        }
    }
    return checks;
}

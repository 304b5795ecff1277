import { getPathRules } from "../../host/paths.js";
import { isPin } from "../pins/pin.js";
import { findFolderNeeds, findStartNeeds, listEntriesInEffect } from "./find.js";
import { openRepository } from "./repository.js";
import { isExcludedPath } from "./walk.js";
import { listMemberRanges } from "./workspaces.js";
const MAX_JOB_FOLDERS = 50;
/** Reads the repository and the job's steps. Starts no process, and never rejects. */
export async function surveyRepository(context) {
    const { host, root } = context;
    const repository = openRepository(host, root);
    const below = await repository.readBelow(host.cwd);
    const upward = await repository.readUpward(host.cwd);
    const otherProjects = new Set(below.projects);
    const steps = await context.readJobSteps();
    let place = { kind: "person" };
    if (steps.readable) {
        place = await readJobPlace(context, repository, steps, below.projects);
        // A step may work in a folder that the walk did not reach.
        for (const project of place.projects) {
            if (!isExcludedPath(project.path))
                otherProjects.add(project);
        }
    }
    else if (isSet(host.env.CI) || isSet(host.env.GITHUB_ACTIONS)) {
        place = { kind: "other-ci", reason: steps.reason };
    }
    const startNeeds = findStartNeeds(context, upward);
    const covered = new Set(listEntriesInEffect(upward));
    const needs = startNeeds.concat([...otherProjects].flatMap((project) => findFolderNeeds(project, covered)));
    if (place.kind === "job")
        removeLiftedPins(needs, place.workflowText);
    return { needs, projects: upward.concat(below.projects), isCut: below.isCut, place };
}
async function readJobPlace({ host, root }, repository, job, walkedProjects) {
    const paths = getPathRules(host);
    const workflowText = await host.readFile(paths.resolve(root, job.file)).catch(() => "");
    const place = {
        kind: "job",
        job,
        workflowText,
        projects: [],
        entriesByFolder: new Map(),
        memberRangesByUse: new Map(),
    };
    for (const path of listJobFolders(job)) {
        const upward = await repository.readUpward(paths.resolve(root, path));
        place.projects.push(...upward);
        place.entriesByFolder.set(path, new Set(listEntriesInEffect(upward)));
        for (const use of job.tools.filter(({ folder }) => folder === path)) {
            if (upward[0])
                place.memberRangesByUse.set(use, await listMemberRanges(use, upward[0], walkedProjects));
        }
    }
    return place;
}
function listJobFolders({ tools, programs }) {
    const folders = [tools, programs].flat().flatMap(({ folder }) => folder ?? []);
    return [...new Set(folders)].slice(0, MAX_JOB_FOLDERS);
}
function removeLiftedPins(needs, workflowText) {
    const isLifted = (entry) => isPin(entry) && entry.liftedBy && workflowText.includes(entry.liftedBy);
    for (const need of needs)
        need.entries = need.entries.filter((entry) => !isLifted(entry));
}
function isSet(variable) {
    return variable !== undefined && !["", "false", "0"].includes(variable.toLowerCase());
}

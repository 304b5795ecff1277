import { getPathRules } from "../../host/paths.js";
import type { PackContext } from "../pack.js";
import type { FileEntry } from "../pins/folder.js";
import { isPin } from "../pins/pin.js";
import { findFolderNeeds, findStartNeeds, listEntriesInEffect, type Need } from "./find.js";
import { openRepository, type Project, type Repository } from "./repository.js";
import { isExcludedPath } from "./walk.js";
import type { JobNeeds, ToolUse } from "./workflow/types.js";
import { listMemberRanges } from "./workspaces.js";

/** All that the repository says it needs, and where this run takes place. */
export interface Survey {
  /** Those of the working directory first. */
  needs: Need[];
  /** The working directory, the folders above it, and the project folders below it. */
  projects: Project[];
  /** Whether a limit kept some folders from being read. */
  isCut: boolean;
  place: Place;
}

export type Place = { kind: "person" } | { kind: "other-ci"; reason: string } | JobPlace;

/** A GitHub job whose steps can be read. */
export interface JobPlace {
  kind: "job";
  job: JobNeeds;
  workflowText: string;
  /** The folders where its steps work, and those above them. */
  projects: Project[];
  /** The entries that hold in each folder where a step works, by its path from the root. */
  entriesByFolder: Map<string, ReadonlySet<FileEntry>>;
  /** For a command at a workspace's root, the ranges of the members that it builds. */
  memberRangesByUse: Map<ToolUse, ReadonlySet<FileEntry>>;
}

const MAX_JOB_FOLDERS = 50;

/** Reads the repository and the job's steps. Starts no process, and never rejects. */
export async function surveyRepository(context: PackContext): Promise<Survey> {
  const { host, root } = context;
  const repository = openRepository(host, root);
  const below = await repository.readBelow(host.cwd);
  const upward = await repository.readUpward(host.cwd);
  const otherProjects = new Set(below.projects);

  const steps = await context.readJobSteps();
  let place: Place = { kind: "person" };
  if (steps.readable) {
    place = await readJobPlace(context, repository, steps, below.projects);
    // A step may work in a folder that the walk did not reach.
    for (const project of place.projects) {
      if (!isExcludedPath(project.path)) otherProjects.add(project);
    }
  } else if (isSet(host.env.CI) || isSet(host.env.GITHUB_ACTIONS)) {
    place = { kind: "other-ci", reason: steps.reason };
  }

  const startNeeds = findStartNeeds(context, upward);
  const covered = new Set(listEntriesInEffect(upward));
  const needs = startNeeds.concat([...otherProjects].flatMap((project) => findFolderNeeds(project, covered)));
  if (place.kind === "job") removeLiftedPins(needs, place.workflowText);
  return { needs, projects: upward.concat(below.projects), isCut: below.isCut, place };
}

async function readJobPlace(
  { host, root }: PackContext,
  repository: Repository,
  job: JobNeeds,
  walkedProjects: readonly Project[],
): Promise<JobPlace> {
  const paths = getPathRules(host);
  const workflowText = await host.readFile(paths.resolve(root, job.file)).catch(() => "");
  const place: JobPlace = {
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
      if (upward[0]) place.memberRangesByUse.set(use, await listMemberRanges(use, upward[0], walkedProjects));
    }
  }
  return place;
}

function listJobFolders({ tools, programs }: JobNeeds): string[] {
  const folders = [tools, programs].flat().flatMap(({ folder }) => folder ?? []);
  return [...new Set(folders)].slice(0, MAX_JOB_FOLDERS);
}

function removeLiftedPins(needs: readonly Need[], workflowText: string): void {
  const isLifted = (entry: FileEntry) => isPin(entry) && entry.liftedBy && workflowText.includes(entry.liftedBy);
  for (const need of needs) need.entries = need.entries.filter((entry) => !isLifted(entry));
}

function isSet(variable: string | undefined): boolean {
  return variable !== undefined && !["", "false", "0"].includes(variable.toLowerCase());
}

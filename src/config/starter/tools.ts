import { posix } from "node:path";
import { listProjects, type ProjectSummary } from "../../checks/needs/projects.js";
import { isToolReplaced } from "../../checks/needs/signs.js";
import type { WholeJob } from "../../checks/needs/workflow/index.js";
import { findPinnedTool } from "../../checks/pins/families.js";
import { findPins } from "../../checks/pins/find.js";
import { isPin } from "../../checks/pins/pin.js";
import { chooseProgram } from "../../checks/pins/programs.js";
import type { Host } from "../../host/types.js";
import { findKnownTool } from "../../tools/known/index.js";
import { listJobIds } from "./jobs.js";

export interface StarterTool {
  /** The program: `python3` for Python. */
  name: string;
  required: boolean;
  /** The jobs whose runner must have it. Absent where the repository has no jobs. */
  jobs?: string[];
  /** How the repository shows that it is used, and why it is optional if it is. */
  comment: string;
  /** The check that holds it to a version file at the root. */
  pinId?: string;
}

interface Evidence {
  comment: string;
  source: "root" | "subfolder" | "workflow";
}

/** Tools that are worth declaring, though no project states a version of them. */
const FURTHER_SIGNS: [file: RegExp, ...tools: string[]][] = [
  [/^Cargo\.toml$/, "cargo"],
  [/^Gemfile$/, "bundle"],
  [/^(GNUmakefile|[Mm]akefile)$/, "make"],
  [/^Dockerfile(\.[\w-]+)?$/, "docker"],
  [/^(docker-)?compose\.ya?ml$/, "docker", "docker compose"],
];

/** Their files are often for deployment or for convenience, and people work without them. */
const OPTIONAL_TOOLS = ["docker", "docker compose", "make", "terraform"];

/** A workflow calls these because of the system that it runs on. They say nothing about the project. */
const SYSTEM_TOOLS =
  "apk apt apt-get bash brew choco corepack dnf dpkg pip pip3 pwsh rpm sudo systemctl winget yum npx".split(" ");

/** The tools that a first config declares. It gives no ranges, so a version stays in the one file that holds it. */
export async function findStarterTools(host: Host, root: string, jobs: readonly WholeJob[]): Promise<StarterTool[]> {
  const { tools: rootPins } = await findPins(host, root, root);
  const evidence = new Map<string, Evidence>();
  for (const [tool, entries] of rootPins) {
    const files = [...new Set(entries.map(({ file }) => file))].join(", ");
    evidence.set(tool, { comment: `its version is pinned in ${files}`, source: "root" });
  }
  for (const [tool, found] of [...(await listFileEvidence(host, root)), ...listWorkflowEvidence(jobs)]) {
    if (!evidence.has(tool)) evidence.set(tool, found);
  }

  return [...evidence].map(([tool, { comment, source }]) => {
    const name = chooseProgram(host, tool, rootPins.get(tool)?.filter(isPin) ?? []);
    const isUsedByJob = jobs.some((job) => listUses(job, tool).length > 0);
    const whyOptional = rootPins.has(tool) ? undefined : explainOptional(tool, source, isUsedByJob);
    return {
      name,
      comment: whyOptional ? `${comment}; optional, since ${whyOptional}` : comment,
      required: whyOptional === undefined,
      jobs: jobs.length === 0 ? undefined : listJobIds(jobs, (job) => isNeededFromRunner(job, tool, name)),
      pinId: rootPins.has(tool) ? `pin-${tool.replaceAll(" ", "-").toLowerCase()}` : undefined,
    };
  });
}

/** Undefined for a tool that the project cannot be built without. */
function explainOptional(tool: string, source: Evidence["source"], isUsedByJob: boolean): string | undefined {
  if (source === "workflow") return "only a workflow shows that it is used";
  if (source === "subfolder" && !isUsedByJob) return "no job is seen to use it";
  return OPTIONAL_TOOLS.includes(tool) ? "people often work without it" : undefined;
}

async function listFileEvidence(host: Host, root: string): Promise<[string, Evidence][]> {
  const projects = await listProjects(host, root);
  return projects.flatMap((project) => {
    const { folder, needs } = project;
    const enclosing = projects.filter((other) => other.folder === "." || `${folder}/`.startsWith(`${other.folder}/`));
    const isReplaced = (tool: string) => enclosing.some(({ names }) => isToolReplaced(tool, names));
    const used = needs.filter(({ tool, isPin }) => findKnownTool(tool) && (isPin || !isReplaced(tool)));
    const source = folder === "." ? "root" : "subfolder";
    const files = [...used, ...findFurtherTools(project)];
    return files.map(({ tool, file }): [string, Evidence] => [tool, { comment: `for ${file}`, source }]);
  });
}

function findFurtherTools({ folder, names }: ProjectSummary): { tool: string; file: string }[] {
  return FURTHER_SIGNS.flatMap(([sign, ...tools]) => {
    const name = [...names].find((each) => sign.test(each));
    return name === undefined ? [] : tools.map((tool) => ({ tool, file: posix.join(folder, name) }));
  });
}

function listWorkflowEvidence(jobs: readonly WholeJob[]): [string, Evidence][] {
  const calls = jobs
    .flatMap(({ programs }) => programs)
    .filter(({ name, doubt }) => !doubt && !SYSTEM_TOOLS.includes(name));
  return calls
    .filter(({ name }) => findPinnedTool(name) !== undefined)
    .map(({ name, file, line }) => [
      name === "python3" ? "python" : name,
      { comment: `called in ${file}:${line}`, source: "workflow" },
    ]);
}

function listUses(job: WholeJob, tool: string) {
  return [...job.programs.filter(({ name }) => name === tool), ...job.tools.filter((use) => use.tool === tool)];
}

/** Whether the job cannot pass unless the tool is there before its setup steps. */
function isNeededFromRunner(job: WholeJob, tool: string, program: string): boolean {
  // Which of Python's names exists differs between systems, so only a call by the very name counts.
  const uses = listUses(job, program).filter((use) => tool !== "python" || "name" in use);
  return uses.some(({ doubt }) => !doubt);
}

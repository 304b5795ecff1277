import type { Platform } from "../../../host/types.js";

/** What the caller knows of the running step. The rest comes from the runner's variables. */
export interface StepContext {
  /** The repository's root. */
  root: string;
  /** The `matrix` input. */
  matrix?: Readonly<Record<string, unknown>>;
  /** `job.workflow_file_path`, which names a reusable workflow where GITHUB_WORKFLOW_REF names its caller. */
  workflowFile?: string;
  /** `job.workflow_repository`. A workflow of another repository is not in the checkout. */
  workflowRepository?: string;
}

export type JobSteps = ({ readable: true } & JobNeeds) | { readable: false; reason: string };

/** What a run of steps asks of the machine, in the order of the steps. */
export interface JobNeeds {
  id: string;
  /** The workflow, from the repository's root. */
  file: string;
  /** The programs that are looked up on PATH. A name appears once for each folder: its first call without a doubt, or else its first. */
  programs: ProgramCall[];
  /** The tools whose version matters, once for each tool, folder and choice of members, chosen in the same way. */
  tools: ToolUse[];
  /** The programs and tools that the steps install by name. */
  setups: Setup[];
}

export interface Location {
  /** From the repository's root, with forward slashes. */
  file: string;
  line: number;
}

export interface ProgramCall extends Location {
  /** `protoc`, or `docker compose`. */
  name: string;
  /** From the repository's root, which is `.`. Absent where it is unknown or outside the repository. */
  folder?: string;
  /** Why the job may well pass without it. A call with a doubt is never a finding. */
  doubt?: Doubt;
}

export interface ToolUse extends Location {
  /** Named as pins name it (`node`, `python`, `rustc`, `java`). `docker` stands for its daemon. */
  tool: string;
  /** The program or action that uses it: `npm`, `./gradlew`. */
  through: string;
  folder?: string;
  /** Which members of a workspace in that folder the command builds. Absent where that is none, or cannot be told. */
  members?: "all" | "default";
  /** Why the copy that is here now may not be the one that is used. A use with a doubt is never a finding. */
  doubt?: Doubt;
}

export interface Doubt {
  /**
   * `installed`: an earlier step installs it by name. `maybe-installed`: an earlier step may install anything.
   * `conditional`: it may not run, or its failure is tolerated.
   */
  kind: "installed" | "maybe-installed" | "conditional";
  /** A clause for people: `actions/setup-node installs it first (.github/workflows/ci.yml:12)`. */
  reason: string;
}

export interface Setup extends Location {
  name: string;
  /** The action or command: `actions/setup-node`, `apt-get install`. */
  by: string;
}

export interface RepositoryJobs {
  jobs: WholeJob[];
  /** Why a workflow or job was left out, as sentences. */
  problems: string[];
}

export interface WholeJob extends JobNeeds {
  /** Absent where `runs-on` does not tell, as with a matrix. */
  platform?: Platform;
  services: Service[];
}

/** A service container that the job reaches on `localhost`. */
export interface Service {
  name: string;
  port: number;
}

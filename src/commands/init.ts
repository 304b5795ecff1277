import { readAllJobs } from "../checks/needs/workflow/index.js";
import { listServices } from "../config/starter/jobs.js";
import { formatStarterConfig } from "../config/starter/text.js";
import { findStarterTools } from "../config/starter/tools.js";
import { getPathRules } from "../host/paths.js";
import type { Host } from "../host/types.js";

export interface InitResult {
  path: string;
  config: string;
  /** The workflow step that runs it. */
  step: string;
  tools: string[];
  services: string[];
  /** How many jobs of the workflows were read. With none, the tools are not limited to jobs. */
  jobCount: number;
  /** Why a workflow or a job was left out. */
  problems: string[];
}

/** A first config, from what the repository at `root` and its workflows use. Writes nothing. */
export async function runInit(host: Host, root: string): Promise<InitResult> {
  const { jobs, problems } = await readAllJobs(host, root);
  const tools = await findStarterTools(host, root, jobs);
  const services = listServices(jobs);
  return {
    path: getPathRules(host).join(root, ".github", "doctor.yml"),
    config: formatStarterConfig(tools, services),
    step: "- uses: OWNER/ci-doctor@v1",
    tools: tools.map(({ name }) => name),
    services: services.map(({ name }) => name),
    jobCount: jobs.length,
    problems,
  };
}

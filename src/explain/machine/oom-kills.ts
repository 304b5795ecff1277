import { findMemoryCgroups } from "../../checks/host/cgroup.js";
import type { Host } from "../../host/types.js";
import { formatCount } from "../../wording/phrases.js";
import type { Observation } from "./observation.js";

/** Where a control group keeps its count, in version 2 and in version 1. */
const CGROUP_COUNTER_FILES = ["memory.events", "memory.oom_control"];

/** How many processes Linux has killed for lack of memory. A counter that cannot be read is absent. */
export interface OomKills {
  /** In the job's control group. */
  cgroup?: number;
  /** On the whole machine. */
  kernel?: number;
}

export async function countOomKills(host: Host): Promise<OomKills> {
  if (host.platform !== "linux") return {};
  // A group has the file only if the memory controller is on for it, so the nearest one that has it counts.
  const { folders } = await findMemoryCgroups(host);
  const files = folders.flatMap((folder) => CGROUP_COUNTER_FILES.map((name) => `${folder}/${name}`));
  const cgroupFile = files.find((file) => host.stat(file));
  return {
    cgroup: cgroupFile ? await readCounter(host, cgroupFile) : undefined,
    kernel: await readCounter(host, "/proc/vmstat"),
  };
}

export function compareOomKills(host: Pick<Host, "env">, before: OomKills, now: OomKills): Observation[] {
  const inJob = subtract(now.cgroup, before.cgroup);
  const onMachine = subtract(now.kernel, before.kernel);
  if (inJob) return [{ kind: "oom-kill", detail: `${describeKills(inJob)} in this job's control group.` }];
  if (!onMachine) {
    const isCounted = inJob !== undefined || onMachine !== undefined;
    return isCounted ? [{ kind: "healthy", detail: "No process was killed for lack of memory." }] : [];
  }
  // The job's containers lie outside its control group, but on a self-hosted machine so do other people's jobs.
  if (host.env.RUNNER_ENVIRONMENT === "self-hosted") {
    return [{ kind: "context", detail: `${describeKills(onMachine)} on this machine, perhaps in another job.` }];
  }
  return [{ kind: "oom-kill", detail: `${describeKills(onMachine)} on this machine.` }];
}

async function readCounter(host: Host, file: string): Promise<number | undefined> {
  const text = await host.readFile(file).catch(() => "");
  const count = /^oom_kill (\d+)$/m.exec(text)?.[1];
  return count === undefined ? undefined : Number(count);
}

function subtract(now: number | undefined, before: number | undefined): number | undefined {
  return now === undefined || before === undefined ? undefined : Math.max(0, now - before);
}

function describeKills(count: number): string {
  return `Since ci-doctor ran, the kernel has killed ${formatCount(count, "process", "processes")} for lack of memory`;
}

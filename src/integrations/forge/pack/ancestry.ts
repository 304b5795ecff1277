import type { Host } from "../../../host/types.js";
import { MIB } from "../../../wording/units.js";

const MOST_STEPS = 16;
const HEADLESS_FLAGS = ["--print", "-p"];
/** With one of these, a headless session has someone to answer it after all. */
const REPLY_FLAGS = ["--input-format", "--permission-prompt-tool"];

/** All that is kept of a process. Its arguments can hold credentials, so they never leave this file. */
export interface Ancestor {
  pid: number;
  name: string;
  flags: string[];
  replyFlags: string[];
  hasArgs: boolean;
}

/** The processes above this one, the nearest first. Empty where there is no /proc. */
export async function readAncestry(host: Host): Promise<Ancestor[]> {
  const read = (pid: number, file: string) => host.readFile(`/proc/${pid}/${file}`, 8 * MIB).catch(() => "");
  const ancestors: Ancestor[] = [];
  const visited = new Set<number>();
  let pid = host.platform === "linux" ? host.parentPid : 0;
  while (pid > 0 && !visited.has(pid) && visited.size < MOST_STEPS) {
    visited.add(pid);
    const [stat, cmdline] = await Promise.all([read(pid, "stat"), read(pid, "cmdline")]);
    // `PID (COMM) STATE PPID`, where COMM may itself hold brackets and spaces.
    const parent = /^\) \S+ (\d+)/.exec(stat.slice(stat.lastIndexOf(")")))?.[1];
    if (parent === undefined) break;
    const [program, ...args] = cmdline.split("\0").filter(Boolean);
    if (program !== undefined) {
      const among = (flags: string[]) => flags.filter((flag) => args.includes(flag));
      const [flags, replyFlags] = [among(HEADLESS_FLAGS), among(REPLY_FLAGS)];
      ancestors.push({ pid, name: nameOf(program), flags, replyFlags, hasArgs: args.length > 0 });
    }
    pid = pid === 1 ? 0 : Number(parent);
  }
  return ancestors;
}

/** A process may rewrite its first argument as a title, such as `sshd: USER@pts/6`. */
function nameOf(program: string): string {
  const name = program.slice(program.lastIndexOf("/") + 1).replace(/^-+/, "");
  return /[ :\t]/.test(program) || !/^[\w.+-]{1,64}$/.test(name) ? "?" : name;
}

import { readFileOrEmpty } from "../../../host/optional-files.js";
import { MIB } from "../../../wording/units.js";
const MAX_ANCESTORS = 16;
const HEADLESS_FLAGS = ["--print", "-p"];
/** With one of these, a headless session has someone to answer it after all. */
const REPLY_FLAGS = ["--input-format", "--permission-prompt-tool"];
/** The processes above this one, the nearest first. Empty where there is no /proc. */
export async function readAncestry(host) {
    const readProcFile = (pid, file) => readFileOrEmpty(host, `/proc/${pid}/${file}`, 8 * MIB);
    const ancestors = [];
    const visited = new Set();
    let pid = host.platform === "linux" ? host.parentPid : 0;
    while (pid > 0 && !visited.has(pid) && visited.size < MAX_ANCESTORS) {
        visited.add(pid);
        const [stat, cmdline] = await Promise.all([readProcFile(pid, "stat"), readProcFile(pid, "cmdline")]);
        // `PID (COMM) STATE PPID`, where COMM may itself hold brackets and spaces.
        const parentPid = /^\) \S+ (\d+)/.exec(stat.slice(stat.lastIndexOf(")")))?.[1];
        if (parentPid === undefined)
            break;
        const [program, ...args] = cmdline.split("\0").filter(Boolean);
        if (program !== undefined) {
            const flags = HEADLESS_FLAGS.filter((flag) => args.includes(flag));
            const replyFlags = REPLY_FLAGS.filter((flag) => args.includes(flag));
            ancestors.push({ pid, name: getProgramName(program), flags, replyFlags, hasArgs: args.length > 0 });
        }
        pid = pid === 1 ? 0 : Number(parentPid);
    }
    return ancestors;
}
/** A process may rewrite its first argument as a title, such as `sshd: USER@pts/6`. */
function getProgramName(program) {
    const name = program.slice(program.lastIndexOf("/") + 1).replace(/^-+/, "");
    return /[ :\t]/.test(program) || !/^[\w.+-]{1,64}$/.test(name) ? "?" : name;
}

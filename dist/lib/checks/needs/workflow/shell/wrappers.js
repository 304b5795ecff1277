import { ANYTHING } from "../installs/install.js";
import { splitNames } from "../installs/names.js";
import { isKnown, UNKNOWN } from "../unknown.js";
import { assignVariable } from "./builtins.js";
import { recordProgram } from "./program.js";
import { recordInstall } from "./state.js";
const WRAPPERS = new Map(Object.entries({
    sudo: {
        valued: "-u -g --user --group",
        plain: "-E -H -n -S -k --preserve-env --set-home --non-interactive",
        isNeeded: true,
    },
    doas: { valued: "-u", plain: "-n", isNeeded: true },
    env: { valued: "-u --unset" },
    time: { valued: "-f -o", plain: "-p -v -l --verbose" },
    command: { plain: "-p" },
    builtin: {},
    exec: { valued: "-a", plain: "-c" },
    nohup: {},
    nice: { valued: "-n" },
    setsid: { plain: "-w --wait" },
    stdbuf: { valued: "-i -o -e", plain: "-oL -eL -o0 -e0 -i0" },
    timeout: {
        valued: "-k -s --kill-after --signal",
        plain: "-v --foreground --preserve-status --verbose",
        operands: 1,
        isNeeded: true,
    },
    xargs: { valued: "-I -n -P -L -d -a -s -E", plain: "-0 -r -t -x --null --no-run-if-empty --verbose" },
    "xvfb-run": {
        valued: "-s -n -e -f -p -w --server-args --server-num",
        plain: "-a -d -l --auto-servernum --auto-display",
        isNeeded: true,
    },
    "dbus-run-session": { isNeeded: true },
}));
/** For `sudo make` and the like, records the wrapper and gives the command inside it. */
export function unwrapCommand(call, shell) {
    const [name = "", ...args] = call.words;
    const wrapper = WRAPPERS.get(name.replace(/^\/usr\/bin\//, ""));
    if (!wrapper || (name === "command" && /^-[vV]/.test(args[0] ?? "")))
        return undefined;
    if (wrapper.isNeeded)
        recordProgram(name, call, shell);
    const start = findCommandStart(args, wrapper);
    if (start === undefined) {
        recordInstall(ANYTHING, name, shell, call.offset);
        return { ...call, words: [] };
    }
    for (const word of args.slice(0, start)) {
        if (/^\w+=/.test(word))
            assignVariable(word, UNKNOWN, shell, call);
    }
    const mayRunNothing = name === "xargs" && args.some((arg) => /^(-r|-I.*|--no-run-if-empty)$/.test(arg));
    const words = name === "xargs" && start < args.length ? [...args.slice(start), UNKNOWN] : args.slice(start);
    const guard = call.guard ?? (mayRunNothing ? "xargs may have nothing to pass to it" : undefined);
    return { ...call, words, guard, isAsRoot: call.isAsRoot || name === "sudo" || name === "doas" };
}
/** The script of `bash -c '…'`. */
export function findInlineScript([name = "", ...args]) {
    if (!/^(\/usr)?(\/bin\/)?(ba)?sh$/.test(name))
        return undefined;
    const [flags = "", text] = args;
    if (!/^-[ceux]+$/.test(flags) || !flags.includes("c") || text === undefined || !isKnown(text))
        return undefined;
    return { text, stopsOnError: flags.includes("e") };
}
function findCommandStart(args, { valued = "", plain = "", operands = 0 }) {
    const [valuedOptions, plainOptions] = [splitNames(valued), splitNames(plain)];
    let index = 0;
    for (let arg = args[0]; arg !== undefined && /^(-|\w+=)/.test(arg); arg = args[++index]) {
        const hasItsValue = arg.includes("=") || valuedOptions.includes(arg.slice(0, 2));
        if (valuedOptions.includes(arg))
            index++;
        else if (arg !== "--" && !hasItsValue && !plainOptions.includes(arg))
            return undefined;
    }
    return index + operands;
}

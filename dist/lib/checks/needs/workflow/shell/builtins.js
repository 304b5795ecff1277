import { ANYTHING } from "../installs/install.js";
import { getPathInstall, getSourceInstall } from "../installs/locations.js";
import { splitNames } from "../installs/names.js";
import { getVariableInstall } from "../installs/variables.js";
import { resolveFolder } from "../job-state.js";
import { isKnown, UNKNOWN } from "../unknown.js";
import { recordInstall } from "./state.js";
const WITHOUT_EFFECT = new Set(splitNames(`: [ bg caller compgen complete declare dirs disown echo enable export false fg getopts help history jobs kill
    let local printf pwd readonly shift shopt test times trap true typeset ulimit umask unalias wait`));
/** Applies a command that the shell carries out by itself. Returns false for any other. */
export function followBuiltin(call, shell) {
    const [name = "", ...args] = call.words;
    const operands = args.filter((arg) => !/^-./.test(arg));
    const install = (what) => recordInstall(what, name, shell, call.offset);
    switch (name) {
        case "cd":
        case "pushd":
        case "popd":
            changeFolder(name, operands[0], shell, call);
            return true;
        case "set":
            if (args.some((arg) => hasErrorFlag(arg, "+")) || args.join(" ").includes("+o errexit"))
                shell.stopsOnError = false;
            else if (args.some((arg) => hasErrorFlag(arg, "-") || arg === "errexit"))
                shell.stopsOnError = true;
            return true;
        case "exit":
        case "return":
        case "break":
        case "continue":
            if (name !== "exit" || !/^[1-9]/.test(args[0] ?? ""))
                shell.condition ??= "the script may end before it";
            return true;
        case "read":
        case "mapfile":
        case "readarray":
        case "unset":
            for (const variable of operands)
                shell.variables.delete(variable);
            return true;
        case "command":
        case "which":
        case "type":
        case "hash":
            // A script that asks whether a program is there has a plan for its absence.
            if (call.guard)
                install({ packages: operands.filter(isKnown) });
            return true;
        case "alias":
            install({ programs: operands.map((definition) => definition.split("=")[0] ?? "") });
            return true;
        case "source":
        case ".":
            install(getSourceInstall(args[0] ?? ""));
            return true;
        case "eval":
            install(ANYTHING);
            return true;
        default:
            return WITHOUT_EFFECT.has(name);
    }
}
/** `assignment` is the whole `NAME=…` as it was written. */
export function assignVariable(assignment, value, shell, call) {
    const name = /^\w*/.exec(assignment)?.[0] ?? "";
    shell.variables.set(name, call.guard ? UNKNOWN : value);
    recordInstall(name === "PATH" ? getPathInstall(assignment) : getVariableInstall(name), name, shell, call.offset);
}
function changeFolder(command, target, shell, call) {
    const before = shell.folder;
    const next = command === "popd" ? shell.pushedFolders.at(-1) : target && resolveFolder(before, target);
    if (command === "pushd")
        shell.pushedFolders = [...shell.pushedFolders, before];
    if (command === "popd")
        shell.pushedFolders = shell.pushedFolders.slice(0, -1);
    shell.folder = next && !call.guard ? next : UNKNOWN;
}
function hasErrorFlag(arg, sign) {
    return arg.startsWith(sign) && arg.includes("e");
}

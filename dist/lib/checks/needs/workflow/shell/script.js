import { forEachChild, parse } from "unbash";
import { getFileInstall } from "../installs/files.js";
import { ANYTHING, NOTHING } from "../installs/install.js";
import { getCodeInstall, isInterpreter } from "../installs/scripts.js";
import { countWork } from "../job-state.js";
import { UNKNOWN } from "../unknown.js";
import { assignVariable, followBuiltin } from "./builtins.js";
import { findGuard, findListGuards, hidesErrors, TOLERATED } from "./guards.js";
import { followProgram, recordProgram } from "./program.js";
import { findProjectScript } from "./project-script.js";
import { recordInstall } from "./state.js";
import { createSubshell, getInnerShell } from "./subshell.js";
import { expandValue, expandWord } from "./words.js";
import { findInlineScript, unwrapCommand } from "./wrappers.js";
const MAX_DEPTH = 10;
const MAX_SCRIPT_LENGTH = 32 * 1024;
/** Records what a bash or sh script calls and installs. */
export function followScript(text, shell, guard) {
    countWork(shell.job, text.length);
    followStatements(text.length > MAX_SCRIPT_LENGTH ? undefined : parse(text), shell, guard);
}
function followStatements(script, shell, guard) {
    if (!script || script.errors?.length || shell.depth > MAX_DEPTH) {
        recordInstall(ANYTHING, "a script that cannot be followed", shell, script?.pos ?? 0);
        return;
    }
    for (const statement of script.commands) {
        // Without `set -e`, only the last command decides whether the step fails.
        const isFatal = shell.stopsOnError || statement === script.commands.at(-1);
        followNode(statement, shell, guard ?? (isFatal ? undefined : TOLERATED));
    }
}
function followNode(node, shell, guard) {
    if (node.type === "Command") {
        followCommand(node, shell, guard);
    }
    else if (node.type === "AndOr") {
        const guards = findListGuards(node);
        for (const [index, command] of node.commands.entries())
            followNode(command, shell, guard ?? guards[index]);
    }
    else if (node.type === "Function") {
        shell.functions.set(node.name.value, node.body);
    }
    else if (node.type === "CommandExpansion" || node.type === "ProcessSubstitution") {
        followSubstitution(node, shell, guard);
    }
    else {
        if (node.type === "For")
            shell.variables.delete(node.name.value);
        if (node.type === "Redirect")
            followRedirect(node, shell);
        const inner = getInnerShell(node, shell);
        const innerGuard = guard ?? findGuard(node);
        forEachChild(node, (child) => followNode(child, inner, innerGuard));
    }
}
function followRedirect({ operator, target, pos }, shell) {
    if (!target || !operator.includes(">"))
        return;
    const install = getFileInstall("tee", [expandValue(target, shell.variables)], shell.folder);
    recordInstall(install, "a redirection", shell, pos);
}
function followSubstitution({ script, pos }, shell, guard) {
    const subshell = { ...createSubshell(shell), depth: shell.depth + 1 };
    // Positions within escaped backticks are not those of the step's script.
    if (script?.source !== undefined)
        subshell.locate = (_, word) => shell.locate(pos, word);
    followStatements(script, subshell, guard);
}
function followCommand(command, shell, outerGuard) {
    countWork(shell.job, command.end - command.pos);
    const guard = outerGuard ?? (hidesErrors(command) ? TOLERATED : undefined);
    // The substitutions in its words run first.
    forEachChild(command, (child) => followNode(child, shell, guard));
    const written = [command.name, ...command.args].filter((item) => item?.type === "Word");
    const words = written.flatMap((word) => {
        const expanded = expandWord(word, shell.variables);
        countWork(shell.job, expanded.join(" ").length, 10 * expanded.length);
        return expanded;
    });
    const call = { words, offset: command.name?.pos ?? command.pos, guard };
    for (const item of [...command.prefix, ...command.args]) {
        if (item.type !== "Assignment")
            continue;
        const isLasting = !command.name || item.pos > command.name.pos;
        const isPlain = item.value.type === "Word" && !item.append && !item.index;
        const value = isPlain && isLasting ? expandValue(item.value, shell.variables) : UNKNOWN;
        assignVariable(item.text, value, shell, call);
    }
    followCall(call, shell);
}
function followCall(call, shell) {
    const [name] = call.words;
    if (name === undefined)
        return;
    const body = shell.functions.get(name);
    const inline = findInlineScript(call.words);
    if (shell.depth > MAX_DEPTH) {
        recordInstall(ANYTHING, "a script that cannot be followed", shell, call.offset);
    }
    else if (body) {
        shell.depth++;
        followNode(body, shell, call.guard);
        shell.depth--;
    }
    else if (inline) {
        const locate = (_, word) => shell.locate(call.offset, word);
        const inner = { ...createSubshell(shell), stopsOnError: inline.stopsOnError, depth: shell.depth + 1, locate };
        followScript(inline.text, inner, call.guard);
    }
    else {
        const wrapped = unwrapCommand(call, shell);
        if (wrapped)
            followCall(wrapped, { ...shell, depth: shell.depth + 1 });
        else if (!followBuiltin(call, shell))
            followProgramOrScript(call, shell);
    }
}
/** A script of the repository is read for what it installs. What it calls is never a finding. */
function followProgramOrScript(call, shell) {
    if (shell.pipedInstall && isInterpreter(call.words[0] ?? "")) {
        followProgram(call, shell, shell.pipedInstall);
        return;
    }
    const script = findProjectScript(call, shell);
    if (script?.interpreter)
        recordProgram(script.interpreter, call, shell);
    if (!script?.isShell) {
        followProgram(call, shell, script && getCodeInstall(script.text));
        return;
    }
    followProgram(call, shell, /GITHUB_(PATH|ENV)/.test(script.text) ? ANYTHING : NOTHING);
    followScript(script.text, {
        ...shell,
        variables: new Map(),
        functions: new Map(),
        condition: "only a script of the project calls it",
        depth: shell.depth + 1,
        locate: () => shell.locate(call.offset, call.words[0] ?? ""),
    });
}

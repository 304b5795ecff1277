import { ANYTHING } from "../installs/install.js";
import { isToolchain } from "../installs/programs.js";
import { countWork } from "../job-state.js";
import { followBuiltin } from "./builtins.js";
import { followProgram } from "./program.js";
import { recordInstall } from "./state.js";
const SYNTAX = /[$(){}|;&`<>%^]/;
const HARMLESS = ["echo", "write-host", "write-output", "mkdir", "ls", "dir"];
/**
 * There is no parser here for PowerShell or cmd. The first lines of a script are read as long as each is one plain call of a
 * well-known program, which means the same in every shell. The rest may install anything.
 */
export function followPlainLines(text, shell) {
    let offset = 0;
    for (const line of text.split("\n")) {
        countWork(shell.job, line.length);
        if (!followLine(line.trim(), offset, shell)) {
            recordInstall(ANYTHING, "a script that is not for bash", shell, offset);
            return;
        }
        offset += line.length + 1;
    }
}
function followLine(line, offset, shell) {
    if (line === "" || line.startsWith("#"))
        return true;
    const hasOpenQuote = ['"', "'"].some((quote) => line.split(quote).length % 2 === 0);
    if (SYNTAX.test(line) || hasOpenQuote)
        return false;
    const words = line.split(/\s+/).map((word) => word.replace(/["']/g, ""));
    const name = words[0] ?? "";
    if (HARMLESS.includes(name.toLowerCase()))
        return true;
    if (name === "cd" && words.length === 2)
        return followBuiltin({ words, offset }, shell);
    if (!isToolchain(name) && !/^\.[\\/](gradlew|mvnw)/.test(name))
        return false;
    followProgram({ words, offset }, shell);
    return true;
}

import { createEntry, createVersionFault, parseRangeChoice } from "../pin.js";
import { listContentLines } from "./lines.js";
const GO_VERSION = /^(\d+\.\d+(?:\.\d+)?)(?:(?:rc|beta|alpha)\d+)?$/;
/** The `go` line of go.mod or go.work is a floor. The `toolchain` line is only a suggestion, and so is no pin. */
export function readGoMod(text) {
    let isInBlock = false;
    for (const { text: content, line } of listContentLines(text, "//")) {
        const [directive, ...words] = content.split(/\s+/);
        if (isInBlock || content.endsWith("("))
            isInBlock = content !== ")";
        else if (directive === "go")
            return [createFloor(words.join(" "), line)];
    }
    const isGoFile = /^[ \t]*(module|use)\b/m.test(text);
    return isGoFile ? [] : [{ fault: "it has neither a module line nor a go line" }];
}
function createFloor(version, line) {
    const numbers = GO_VERSION.exec(version)?.[1];
    if (!numbers)
        return createVersionFault("go", version, line);
    const range = `>=${numbers}`;
    return createEntry({ name: "go", text: range, line, isRange: true }, parseRangeChoice(range));
}

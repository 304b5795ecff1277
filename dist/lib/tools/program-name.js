import { keepStart } from "../wording/shorten.js";
/** A program's name without its folder or its Windows extension, in lower case. */
export function getProgramName(nameOrPath) {
    const fileName = nameOrPath.slice(Math.max(nameOrPath.lastIndexOf("/"), nameOrPath.lastIndexOf("\\")) + 1);
    return keepStart(fileName, 100)
        .toLowerCase()
        .replace(/\.(?:exe|cmd|bat|com|ps1)$/, "");
}
/** `gcc` for `gcc-13`, and `python` for `python3.13t`. */
export function removeVersionSuffix(program) {
    return program.replace(/(?<=[a-z+])-?\d{1,3}(?:\.\d{1,3}){0,2}t?$/, "");
}

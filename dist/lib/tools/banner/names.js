import { getProgramName, removeVersionSuffix } from "../program-name.js";
export function listSpellings(name, known) {
    const program = getProgramName(name);
    const spellings = [program, removeVersionSuffix(program)];
    return known ? spellings.concat(known.name, known.aliases ?? []) : spellings;
}
export function compileNames(spellings) {
    const toPattern = (spelling) => spelling.replace(/[^\w -]/g, "\\$&").replace(/[ _-]/g, "[ _-]");
    const anyName = spellings.filter(Boolean).map(toPattern).join("|") || "$^";
    return {
        normalized: spellings.map(normalizeName).filter(Boolean),
        pattern: new RegExp(String.raw `(?<![\w-])(?:${anyName})(?:\.exe)?(?![\w+]|-[a-z]|\.\d)`, "gi"),
    };
}
/** Letters and digits alone, so that `Docker Compose` is `docker-compose`. */
export function normalizeName(text) {
    return text.toLowerCase().replace(/[^\p{L}\d+]/gu, "");
}
export function hasName(text, names) {
    return text.search(names.pattern) >= 0;
}
export function startsWithName(line, names) {
    return line.replace(/^\W+/, "").search(names.pattern) === 0;
}
/** A tool that calls itself by the path that started it, `/usr/bin/mysql  Ver 8.0`, is read as `mysql  Ver 8.0`. */
export function removeOwnFolder(line, names) {
    const withoutFolder = line.replace(/^(?:[a-z]:\\.*\\|\.{0,2}\/\S*\/)/i, "");
    const isOwnPath = withoutFolder !== line && /^ +:? /.test(blankOutNames(withoutFolder, names));
    return isOwnPath ? withoutFolder : line;
}
/** Replaces the name by spaces, for it may hold digits (`gcc-4.8`) or a telling word (`license-checker`). */
export function blankOutNames(text, names) {
    return text.replace(names.pattern, (name) => " ".repeat(name.length));
}

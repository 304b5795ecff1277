import { getErrorMessage } from "../errors.js";
import { getOwn, isObject } from "./json.js";
import { TextError } from "./text-error.js";
/** How much of a line is searched for its key. */
const MAX_KEY_LENGTH = 300;
/** A key that is nested deeper gets the line of the table that holds it. */
const MAX_KEY_DEPTH = 4;
/** One part of a dotted key, in either kind of quotes or bare, or else a sign that ends the key. */
const KEY_PART = /"([^"]*)"|'([^']*)'|([\w-]+)|([=\]#])/g;
/** An escape, or what opens or closes a string, a comment, a list or an inline table. */
const DELIMITER = /\\["\\]|"""|'''|["'#[\]{}\n]/g;
/** Rejects with a `TextError`. */
export async function parseTomlDocument(text) {
    const { parse, TomlError } = await import("smol-toml");
    let content;
    try {
        content = parse(text, { integersAsBigInt: "asNeeded" });
    }
    catch (error) {
        const reason = getErrorMessage(error).split("\n", 1)[0]?.replace("Invalid TOML document: ", "");
        throw new TextError(`it is not valid TOML: ${reason}`, error instanceof TomlError ? error.line : undefined);
    }
    const keyLines = findKeyLines(text);
    return {
        get(...path) {
            let value = content;
            let line;
            for (const [index, key] of path.entries()) {
                value = isObject(value) ? getOwn(value, key) : undefined;
                // A key inside an inline table is on the line of the key that holds the table.
                line = keyLines.get(path.slice(0, index + 1).join("\n")) ?? line;
            }
            return { value, line };
        },
    };
}
/** The line on which each key first appears. The parser keeps no positions, and has shown that the text is valid. */
function findKeyLines(text) {
    const keyLines = new Map();
    let table = [];
    for (const { offset, line } of findStatements(text)) {
        const [statement = ""] = text.slice(offset, offset + MAX_KEY_LENGTH).split("\n", 1);
        const isHeader = statement.trimStart().startsWith("[");
        const key = parseKey(statement, isHeader ? "]" : "=");
        if (isHeader)
            table = key;
        const path = isHeader ? key : table.concat(key);
        for (let length = 1; length <= Math.min(path.length, MAX_KEY_DEPTH); length++) {
            const joined = path.slice(0, length).join("\n");
            if (!keyLines.has(joined))
                keyLines.set(joined, line);
        }
    }
    return keyLines;
}
/** Where each line starts, other than those inside a string, a list or an inline table. */
function findStatements(text) {
    const statements = [{ offset: 0, line: 1 }];
    let line = 1;
    let depth = 0;
    /** What ends the string or comment that we are in. */
    let closer;
    for (const { 0: token, index } of text.matchAll(DELIMITER)) {
        if (closer !== undefined)
            closer = token.startsWith(closer) ? undefined : closer;
        else if (/^["']/.test(token))
            closer = token;
        else if (token === "#")
            closer = "\n";
        else if (token === "[" || token === "{")
            depth++;
        else if (token === "]" || token === "}")
            depth--;
        if (token !== "\n")
            continue;
        line++;
        // Only a string in triple quotes goes on after the end of its line.
        if (closer?.length === 1)
            closer = undefined;
        if (closer === undefined && depth === 0)
            statements.push({ offset: index + 1, line });
    }
    return statements;
}
/** The parts of the dotted key that `terminator` ends. Empty where the statement has no key. */
function parseKey(statement, terminator) {
    const parts = [];
    for (const [, doubleQuoted, singleQuoted, bare, end] of statement.matchAll(KEY_PART)) {
        if (end)
            return end === terminator ? parts : [];
        parts.push(doubleQuoted ?? singleQuoted ?? bare ?? "");
    }
    return [];
}

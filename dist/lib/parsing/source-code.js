/**
 * Source code with its comments and long strings turned into spaces, so that a pattern finds only real statements.
 * Offsets and lines stay as they were.
 */
export function blankComments(source, syntax) {
    const opener = new RegExp(syntax.opener);
    const pieces = [];
    let copiedUpTo = 0;
    for (let match = opener.exec(source); match; match = opener.exec(source)) {
        const span = syntax.describe(match[0]);
        const end = findEnd(source, opener.lastIndex, span);
        opener.lastIndex = end;
        if (span.isKept)
            continue;
        pieces.push(source.slice(copiedUpTo, match.index), source.slice(match.index, end).replace(/[^\n]/g, " "));
        copiedUpTo = end;
    }
    return pieces.join("") + source.slice(copiedUpTo);
}
function findEnd(source, start, { closer, isKept }) {
    if (!isKept) {
        const index = source.indexOf(closer, start);
        return index < 0 ? source.length : index + closer.length;
    }
    // A stray quote, as in a regular expression, must not swallow the lines after it.
    for (let index = start; index < source.length; index++) {
        if (source[index] === "\\")
            index++;
        else if (source[index] === closer || source[index] === "\n")
            return index + 1;
    }
    return source.length;
}

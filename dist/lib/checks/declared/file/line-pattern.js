const POSIX_CLASSES = new Map(Object.entries({
    alnum: "a-zA-Z0-9",
    alpha: "a-zA-Z",
    blank: " \\t",
    cntrl: "\\x00-\\x1f\\x7f",
    digit: "0-9",
    graph: "!-~",
    lower: "a-z",
    print: " -~",
    punct: "!-/:-@\\[-`{-~",
    space: "\\s",
    upper: "A-Z",
    xdigit: "0-9a-fA-F",
}).map(([name, members]) => [`[:${name}:]`, members]));
const WITHIN_A_LINE = new Map(Object.entries({ "\\s": "[^\\S\\n]", "\\W": "[^\\w\\n]", "\\D": "[^\\d\\n]" }));
const TOKENS = /\\.|\[:[a-z]{5,6}:\]|\[\^?|\]/gs;
/**
 * A pattern for a whole text that means what it does to grep: `^` and `$` are the ends of a line, no match runs over a
 * line break, and `[[:space:]]` is a class. One that asks for a line break, with `\n` or `[\s\S]`, may span lines.
 */
export function toLinePattern({ source, flags }) {
    const spansLines = asksForLineBreak(source);
    let inClass = false;
    const rewritten = source.replace(TOKENS, (token) => {
        const opensClass = !inClass && (token === "[" || token === "[^");
        const closesClass = inClass && token === "]";
        if (opensClass || closesClass)
            inClass = opensClass;
        else if (inClass)
            return POSIX_CLASSES.get(token) ?? token;
        if (spansLines)
            return token;
        // Each class is wrapped in a group that refuses a line break.
        if (opensClass)
            return `(?:(?!\\n)${token}`;
        if (closesClass)
            return "])";
        return WITHIN_A_LINE.get(token) ?? token;
    });
    return new RegExp(rewritten, `${flags}m`);
}
function asksForLineBreak(source) {
    const withoutNegatedClasses = source.replace(/\[\^[^\]]{1,64}\]/g, "");
    const hasNewline = withoutNegatedClasses.match(TOKENS)?.includes("\\n");
    return hasNewline || /\[(\\s\\S|\\S\\s|\^)\]/.test(withoutNegatedClasses);
}

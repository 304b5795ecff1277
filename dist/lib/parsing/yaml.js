import { Composer, Lexer, Parser, YAMLParseError } from "yaml";
export const MAX_YAML_DEPTH = 50;
/**
 * The one document in `text`. Throws a `YAMLParseError` for its first fault, since the rest are mostly echoes of that.
 * Keys may repeat, because the library's own search for them is quadratic.
 */
export function parseYaml(text, lines) {
    const [document, second] = new Composer({ uniqueKeys: false }).compose(readTokens(text, lines), true, text.length);
    if (document?.errors[0])
        throw document.errors[0];
    if (second || !document)
        throw createParseError(second?.range[0] ?? 0, "MULTIPLE_DOCS", "a second document starts here");
    return document;
}
/** The library recurses, and V8 ends the whole process if the stack runs out while it compiles a regular expression. */
function* readTokens(text, lines) {
    const parser = new Parser(lines?.addNewLine);
    lines?.addNewLine(0);
    for (const lexeme of new Lexer().lex(text)) {
        for (const token of parser.next(lexeme)) {
            yield token;
            if (token.type === "error")
                return;
        }
        if (parser.stack.length > MAX_YAML_DEPTH)
            throw createParseError(parser.offset, "RESOURCE_EXHAUSTION", `it is nested beyond the limit of ${MAX_YAML_DEPTH} levels`);
    }
    yield* parser.end();
}
const createParseError = (offset, code, message) => new YAMLParseError([offset, offset], code, message);

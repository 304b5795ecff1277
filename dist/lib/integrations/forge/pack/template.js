import { getOwn } from "../../../parsing/json.js";
import { formatCommand } from "../../../wording/phrases.js";
/** The words of a `loopRunner` command, or undefined unless it can be filled in and runs the configured binary. */
export function renderTemplate(template, tokens) {
    if (!template?.trimStart().startsWith("{bin}"))
        return undefined;
    let areTokensKnown = true;
    // One pass, so that braces in a value are never taken for a token.
    const line = template.replace(/\{([A-Za-z]\w*)\}/g, (_, name) => {
        const value = getOwn(tokens, name);
        areTokensKnown &&= value !== undefined;
        return formatCommand([value ?? ""]);
    });
    const words = areTokensKnown ? splitShellWords(line) : undefined;
    return words?.[0] === tokens.bin ? words : undefined;
}
/** Splits as a POSIX shell would, and expands nothing. Undefined if a quote or an escape is left open. */
function splitShellWords(line) {
    const words = [];
    let word;
    let quote;
    let escaped = false;
    for (const character of `${line} `) {
        if (escaped) {
            const keepsBackslash = quote !== undefined && !'"\\'.includes(character);
            word = (word ?? "") + (keepsBackslash ? "\\" : "") + character;
            escaped = false;
        }
        else if (character === "\\" && quote !== "'")
            escaped = true;
        else if (character === quote)
            quote = undefined;
        else if (quote === undefined && "'\"".includes(character)) {
            quote = character;
            word ??= "";
        }
        else if (quote !== undefined || !" \t\r\n".includes(character))
            word = (word ?? "") + character;
        else if (word !== undefined) {
            words.push(word);
            word = undefined;
        }
    }
    // The added space ends the last word, unless a quote or a backslash swallowed it.
    return word === undefined ? words : undefined;
}

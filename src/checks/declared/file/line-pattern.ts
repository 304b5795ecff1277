const POSIX_CLASSES = new Map(
  Object.entries({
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
  }).map(([name, members]) => [`[:${name}:]`, members]),
);
const WITHIN_A_LINE = new Map(Object.entries({ "\\s": "[^\\S\\n]", "\\W": "[^\\w\\n]", "\\D": "[^\\d\\n]" }));
const TOKENS = /\\.|\[:[a-z]{5,6}:\]|\[\^?|\]/gs;

/**
 * A pattern for a whole text that means what it does to grep: `^` and `$` are the ends of a line, no match runs over a
 * line break, and `[[:space:]]` is a class. One that asks for a line break, with `\n` or `[\s\S]`, may span lines.
 */
export function linePattern({ source, flags }: RegExp): RegExp {
  const wanted = source.replace(/\[\^[^\]]{1,64}\]/g, "");
  const spans = wanted.match(TOKENS)?.includes("\\n") || /\[(\\s\\S|\\S\\s|\^)\]/.test(wanted);
  let inClass = false;
  const rewritten = source.replace(TOKENS, (token) => {
    if (inClass) {
      inClass = token !== "]";
      return inClass ? (POSIX_CLASSES.get(token) ?? token) : spans ? token : "])";
    }
    if (token === "[" || token === "[^") {
      inClass = true;
      return spans ? token : `(?:(?!\\n)${token}`;
    }
    return spans ? token : (WITHIN_A_LINE.get(token) ?? token);
  });
  return new RegExp(rewritten, `${flags}m`);
}

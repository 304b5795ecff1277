import { shortenToLine } from "../../wording/shorten.js";

/** GitHub looks for mentions, references and emoji after it has read the Markdown, so an escape does not stop it. */
const ZERO_WIDTH_SPACE = "&#8203;";
const URLS = /(\bhttps?:\/\/[\w.~:/?#@%=&+[\]-]*[\w/])/;
const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;" };

/** Outside text as one line of Markdown that shows it and does nothing else. It is safe in a table's cell. */
export function markdownText(outside: string, max = 500): string {
  return shortenToLine(outside, max)
    .split(URLS)
    .map((piece, i) => (i % 2 === 1 ? markdownCode(piece, max) : literal(piece)))
    .join("");
}

/** Outside text as code, which copies exactly. */
export function markdownCode(outside: string, max = 500): string {
  const line = shortenToLine(outside, max);
  if (line === "") return "";
  return /[`|]|##|<[^\d= ]|\]\(|\\$/.test(line) ? `<code>${literal(line, "")}</code>` : `\`${line}\``;
}

/** A link, if `url` is one that can do nothing but open a page. */
export function markdownLink(label: string, url: string | undefined): string {
  return url && /^https?:\/\/[\w.:/%-]{1,500}$/.test(url) ? `[${label}](${url})` : label;
}

function literal(line: string, separator = ZERO_WIDTH_SPACE): string {
  return line.replace(
    /[&<>\\`*~[\]|$]|(?<![a-z\d])_|_(?![a-z\d])|[@#]|(?<=\bgh)-(?=\d)|:(?=\/\/|[\w+-]{1,40}:)|(?<=www)\./gi,
    (sign, at: number) => {
      if (sign === "@") return /\w/.test(line.charAt(at + 1)) ? sign + separator : sign;
      if (sign === "#") return /\d/.test(line.charAt(at + 1)) ? `\\#${separator}` : "\\#";
      if (sign === "-" || sign === ":") return `\\${sign}${separator}`;
      return ENTITIES[sign] ?? `\\${sign}`;
    },
  );
}

import { isObject } from "../parsing/json.js";
import { stripControlCodes } from "../wording/shorten.js";
import { createValueHider, MASK } from "./known-values.js";

export type Redact = (text: string) => string;

/** `x{12}x*` is `x{12,}`, except that the latter overflows the stack on a run of many megabytes. */
const TOKEN_SHAPES = new RegExp(
  [
    // After two letters, a prefix is more likely the end of a word, as in `highs_and_lows_report`.
    String.raw`(?<![a-z]{2})(?:gh[pousr]_|github_pat_|glpat-|dckr_pat_|xox[abeprs]-|[sr]k_(?:live|test)_|hv[sb]\.|ya29\.|SG\.|sk-(?:ant|proj)-|pypi-AgE)[\w-]{12}[\w-]*(?:\.[\w-]{12}[\w-]*){0,8}`,
    "gh[pousr]_[A-Za-z0-9]{30}[A-Za-z0-9]*",
    String.raw`\b(?:npm_|hf_|sk-)[A-Za-z0-9]{30}[A-Za-z0-9]*`,
    String.raw`\bAIza[\w-]{35}`,
    String.raw`\b(?:AKIA|ASIA)[A-Z0-9]{16}\b`,
    String.raw`(?<![\w-])eyJ[\w-]{8}[\w-]*\.[\w-]{8}[\w-]*\.[\w-]*`,
    String.raw`-----BEGIN [A-Z ]{0,20}PRIVATE KEY[\s\S]*?(?:-----END [A-Z ]{0,40}-----|$)`,
  ].join("|"),
  "g",
);
/** In each, the first group stays and the rest is a credential. */
const CREDENTIAL_SHAPES = [
  /(:\/\/[^\s/:]*:)[^\s/]+(?=@)/g,
  // What a cut leaves of a URL's password: its start, which is not a port, or its end.
  /(:\/\/[^\s/:]*:)(?!\d{1,5}…)[^\s/@…]+(?=…)/g,
  /(…)[^\s/@…]{1,512}(?=@[\w-]+[.:/])/g,
  /(:\/\/)[\w-]{24,512}(?=@)/g,
  /(:\/\/hooks\.slack\.com\/services\/)[\w/]+/g,
  /([?&;:](?:[a-z_-]{0,20}(?:token|secret|password)|pwd|api[_-]?key|sig|signature)=)[^\s&"'#]+/gi,
  /(authorization["']?: ?["']?(?:bearer|basic|token) )[\w.~+/=-]{8}[\w.~+/=-]*/gi,
];
/** What each of them has, and most texts lack. */
const CREDENTIAL_SIGN = /:\/\/|…|[?&;:].{1,30}=|authorization/i;
/** Our own vocabulary, which other programs match on. Inside what a tool supplied, no member is spared. */
const STRUCTURE = new Set([
  "id",
  "status",
  "repositoryStatus",
  "promotedFrom",
  "severity",
  "scope",
  "safety",
  "kind",
  "cause",
  "state",
  "phase",
  "reasons",
  "checkIds",
]);
const FREE_FORM = new Set(["evidence", "sections", "matrix", "source"]);

/** Returns the function that hides `secrets`, well-known token shapes and passwords in URLs. */
export function createRedactor(secrets: readonly string[]): Redact {
  const hideValues = createValueHider(secrets);
  return (text) => {
    const known = hideValues(text);
    const bare = stripControlCodes(known);
    if (bare === known) return hideShapes(known);
    // A colour code inside a secret would hide it from us, and then be removed by the renderers.
    const hidden = hideShapes(hideValues(bare));
    return hidden === bare ? hideShapes(known) : hidden;
  };
}

function hideShapes(text: string): string {
  const hidden = text.replace(TOKEN_SHAPES, MASK);
  if (!CREDENTIAL_SIGN.test(hidden)) return hidden;
  return CREDENTIAL_SHAPES.reduce((rest, shape) => rest.replace(shape, `$1${MASK}`), hidden);
}

/** A copy of a report, or of a part of one, with every text redacted. */
export function redactAll<T>(value: T, redact: Redact): T {
  const walk = (node: unknown, free: boolean): unknown => {
    if (typeof node === "string") return redact(node);
    if (Array.isArray(node))
      return (holdsKeyLines(node) ? redact(node.join("\n")).split("\n") : node).map((item) => walk(item, free));
    if (!isObject(node)) return node;
    const members = Object.entries(node).filter(([, member]) => member !== undefined);
    return Object.fromEntries(
      members.map(([key, member]) => {
        if (free) return [redact(key), walk(member, true)];
        return [key, STRUCTURE.has(key) && !isObject(member) ? member : walk(member, FREE_FORM.has(key))];
      }),
    );
  };
  return walk(value, false) as T;
}

/** Output that was split into lines, where only the first line of a private key says what the others are. */
function holdsKeyLines(items: unknown[]): boolean {
  return items.every((item) => typeof item === "string") && items.some((line) => line.includes("PRIVATE KEY-----"));
}

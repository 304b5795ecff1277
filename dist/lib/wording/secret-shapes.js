// Credentials that can be told by how they look or where they stand, without knowing their value.
export const MASK = "***";
/** `x{12}x*` is `x{12,}`, except that the latter overflows the stack on a run of many megabytes. */
const TOKENS = new RegExp([
    // After two letters, a prefix is more likely the end of a word, as in `highs_and_lows_report`.
    String.raw `(?<![a-z]{2})(?:gh[pousr]_|github_pat_|glpat-|dckr_pat_|xox[abeprs]-|[sr]k_(?:live|test)_|hv[sb]\.|ya29\.|SG\.|sk-(?:ant|proj)-|pypi-AgE)[\w-]{12}[\w-]*(?:\.[\w-]{12}[\w-]*){0,8}`,
    "gh[pousr]_[A-Za-z0-9]{30}[A-Za-z0-9]*",
    String.raw `\b(?:npm_|hf_|sk-)[A-Za-z0-9]{30}[A-Za-z0-9]*`,
    String.raw `\bAIza[\w-]{35}`,
    String.raw `\b(?:AKIA|ASIA)[A-Z0-9]{16}\b`,
    String.raw `(?<![\w-])eyJ[\w-]{8}[\w-]*\.[\w-]{8}[\w-]*\.[\w-]*`,
    String.raw `-----BEGIN [A-Z ]{0,20}PRIVATE KEY[\s\S]*?(?:-----END [A-Z ]{0,40}-----|$)`,
].join("|"), "g");
/** How the name of a variable, flag, header or parameter ends if its value is a secret. */
const SECRET_NAME = "(?:token|secret|passw(?:or)?d|passphrase|(?:[_-]|ssh|store|key)pass|sonar\\.login|[_;?&]pwd|_auth|(?:api|access|secret|private|account|subscription|functions|auth|signing|license|master)[_-]?key)";
/** A word of a command. One that starts with `$` or `%` only names a variable, and `==` compares. */
const SHELL_VALUE = String.raw `(?:"(?![$%])[^"\n]{1,512}"|'(?![$%])[^'\n]{1,512}'|["']?(?![$=>]|%\w{1,64}%)[^\s&"'][^\s&"']*)`;
/** After a colon or a space comes prose as often as a secret, so the value must be long and more than a plain word. */
const OPAQUE_VALUE = String.raw `(?=[\w.~+/=@!#%^*-]{0,64}(?:\d|[a-z][A-Z]))[\w.~+/=@!#%^*-]{8}[^\s"',;]*`;
/** Makes a pattern's fixed words match in any case, where the `i` flag would also blind OPAQUE_VALUE to case. */
const ignoreCase = (words) => words.replace(/[a-z]/g, (letter) => `[${letter}${letter.toUpperCase()}]`);
/** In each, the first group stays and the rest of the match is a credential. */
const CREDENTIALS_IN_URLS = [
    /(:\/\/[^\s/:]*:)[^\s/]+(?=@(?!sha256:))/g,
    // A password that holds a slash. A port, a drive letter or an image's tag would look much the same.
    /(:\/\/(?![a-z]:\/)[^\s/:@[]{0,128}:)(?!\d{1,5}\/|[$*{])[^\s@"'<>]{1,512}(?=@(?!sha256:)[\w[])/gi,
    /(:\/\/)[\w-]{24,512}(?=@)/g,
    /(https?:\/\/)(?=[a-z_-]{0,23}\d)[\w-]{16,23}(?=@)/gi,
    /(:\/\/hooks\.slack\.com\/services\/)[\w/]+/g,
    /([?&;](?:[a-z-]{0,20}(?:signature|credential)|sig|hmac|jwt|key|auth)=)[^\s&"'#]+/gi,
];
/** A long line may have been shortened before it got here. These find what the cut left of a credential. */
const CREDENTIALS_AT_CUTS = [
    // The start of a URL's password, which is not a port, and its end.
    /(:\/\/[^\s/:[]*:)(?!\d{1,5}[/…])[^\s@…]{1,512}(?=…)/g,
    /(…)[^\s/@…]{1,512}(?=@[\w-]+[.:/])/g,
    // A cut falls between words where it can, so only a very long token, such as a JWT, is split.
    /(^|[^\w-])eyJ[\w.-]{8,4096}(?=…)/g,
    /(…)(?=[\w+=.-]{0,40}\d)(?=[\w+=.-]{0,40}[a-z][A-Z])[\w+=.-]{40}[\w+=.-]*/g,
];
const CREDENTIALS_IN_HEADERS = [
    /(authorization["']?(?:[:=]| ?=>) ?[["']{0,2}(?:bearer|basic|token|api-?key) )(?!\$)[\w.~+/=:-]{4}[\w.~+/=:-]*/gi,
    // Digest and AWS's scheme spread the credential over a list of parameters.
    /(authorization["']?: ?["']?[\w-]{2,30} )\w{1,30}=[^\n']*/gi,
    new RegExp(`(${ignoreCase("authorization")}["']?: ?["']?(?:[\\w-]{2,30} )?)(?![\\w-]{2,30} \\*)${OPAQUE_VALUE}`, "g"),
    // In a header, a long run of letters is no prose.
    /((?:authorization: ?(?:[\w-]{2,30} )?|-(?:api-?key|token): ?))[a-z]{20}[a-z]*/gi,
    new RegExp(`(\\bBearer )${OPAQUE_VALUE}`, "g"),
    /(\bcookie: ?)[\w.-]{1,100}=[^\n"']*/gi,
    new RegExp(`(${ignoreCase(SECRET_NAME)}\\\\?["']?(?: ?: ?| = | ?=> ?)\\\\?["']?)${OPAQUE_VALUE}`, "g"),
    new RegExp(`(<[\\w.-]{0,30}${SECRET_NAME}>)(?!\\$)[^\\s<]{1,512}(?=</)`, "gi"),
];
const CREDENTIALS_IN_COMMANDS = [
    new RegExp(`(${SECRET_NAME}=)${SHELL_VALUE}`, "gi"),
    // A message may say "the --token flag", so a short plain word after such a flag is left alone.
    new RegExp(`((?:--[a-z-]{0,30}${SECRET_NAME}|--pass|--oauth2-bearer| -(?:src|dest)?(?:store|key)pass) )(?!-|[a-z]{1,9}\\b(?![\\w@!#$%*+/=-]))${SHELL_VALUE}`, "g"),
    /(\bcurl\b[^\n|;&]{0,300} (?:-[a-zA-Z]{0,8}?u ?|--(?:proxy-)?user[ =])["']?[^\s:]{0,100}:)(?!\$)[^\s"']+/g,
    new RegExp(`(\\b(?:mysql|mariadb)[a-z-]{0,8} (?:[^\\n|;&]{0,300} )?-p)${SHELL_VALUE}`, "g"),
    new RegExp(`(\\b(?:sshpass|mongo(?:sh|dump|restore|import|export)?|cypher-shell|rabbitmqadmin|login) (?:[^\\n|;&]{0,300} )?-p )${SHELL_VALUE}`, "g"),
    new RegExp(`(\\bredis-cli (?:[^\\n|;&]{0,300} )?-a )${SHELL_VALUE}`, "g"),
    new RegExp(`(\\b(?:sqlcmd|bcp) (?:[^\\n|;&]{0,300} )?-P ?)${SHELL_VALUE}`, "g"),
    new RegExp(`(\\bldap[a-z]{3,8} (?:[^\\n|;&]{0,300} )?-w )${SHELL_VALUE}`, "g"),
    new RegExp(`( -pass(?:in|out|word)? pass:)${SHELL_VALUE}`, "g"),
    new RegExp(`(\\becho (?:-n )?)${SHELL_VALUE}(?= ?\\|[^\\n|;&]{0,300}--(?:password-stdin|with-token))`, "g"),
    /(\bsqlplus (?:-\w{1,10} ){0,4}\w{1,64}\/)(?!\$)[^\s@]+/g,
];
/** A pattern is compiled when it is first used, which a short run feels. Each group needs its sign to match at all. */
const CREDENTIAL_GROUPS = [
    { sign: /:\/\/|[?&;][a-z-]{3,30}=/i, patterns: CREDENTIALS_IN_URLS },
    { sign: /…/, patterns: CREDENTIALS_AT_CUTS },
    { sign: /token|secret|pass|pwd|auth|key|login|cookie|bearer/i, patterns: CREDENTIALS_IN_HEADERS },
    {
        sign: /token|secret|pass|pwd|auth|key|login|curl|sql|mariadb|mongo|cypher|rabbitmq|redis|bcp|ldap/i,
        patterns: CREDENTIALS_IN_COMMANDS,
    },
];
export function hideSecretShapes(text) {
    let hidden = text.replace(TOKENS, MASK);
    for (const { sign, patterns } of CREDENTIAL_GROUPS) {
        if (!sign.test(hidden))
            continue;
        for (const pattern of patterns)
            hidden = hidden.replace(pattern, `$1${MASK}`);
    }
    return hidden;
}

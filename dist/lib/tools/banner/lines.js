import { keepStart, stripControlCodes } from "../../wording/shorten.js";
import { blankOutNames, removeOwnFolder, startsWithName } from "./names.js";
/** No banner comes near these. They bound all the work that is done on a tool's output. */
const MAX_CHARACTERS = 65_536;
const MAX_LINES = 1000;
const MAX_LINE_LENGTH = 1000;
// These are for text in lower case. As one pattern that ignores case, they take several times as long to compile.
const FAILURE_SIGNS = [
    /\b(?:\w{0,30}(?:error|exception)|err|fatal|panic|fehler|erreur|errore?)\s?[:!\]]/,
    /^\W{0,9}(?:(?:\w+ )?error|fatal|traceback|usage|aufruf|utilisation|uso)\b|\busage:/,
    /\b(?:unknown|unrecogni[sz]ed|invalid|illegal|bad) (?:option|flag|argument|command)/,
    /^(?:options|flags|commands|examples?):|\bnot (?:been )?(?:found|installed)\b/,
];
const REMARK_SIGNS = [
    ...FAILURE_SIGNS,
    // Warnings and complaints.
    /warn(?:ing|ung)?\b|\bdeprecat|\b(?:notice|note|hint|tip|avertissement|attention|aviso)\b|警告/,
    /\b(?:not|cannot|unable|failed|missing|unsupported|incompatible|expected|no (?:such|version|longer))\b|n't\b/,
    /\b(?:requires?|required|needs?|must|minimum|please|try|ignoring|(?<!-)install|but|however|nicht|introuvable)\b/,
    // Offers of another version.
    /\b(?:available|latest|newer|newest|outdated|out of date|upgrad(?:e|ing)|updat(?:e|ing)|is out)\b/,
    /\byou\b(?!(?: are|'re) running)|\breleased!|\b(?:been|was|just|now) released\b(?! (?:on|under))/,
    /\b(?:new|next|neue|nouvelle|nueva|nova|nuova) (?:\w+ )?(?:versi|versão|release)|verfügbar|disponib/,
    /нов(?:ая|ой) верси|доступн|新版本|新しいバージョン|새 버전|dostępn|beschikbaar/,
    // Licences, which have versions too.
    /\bli[cz]en[csz]|\b(?:[al]?gpl|mpl)(?! [a-uw-z])/,
    // A wrapper's progress.
    /^\W{0,9}(?:\w+:? )?(?:download|install|load|fetch|prepar|resolv|compil|build|sync|switch|start|listen|connect)ing\b/,
    /^\W{0,9}picked up\b/,
];
/** A sentence that is wrapped here goes on in the next line. */
const UNFINISHED_SENTENCE = /(?:\b(?:version|is|to|the|of|than|or|licen[cs]e)|,)$/i;
const OPENS_LIST = /\b(?:(?:following|these|installed|available) (?:\w+ )?(?:versions|toolchains|sdks)\b|versions (?:installed|available))/i;
const INDENTED = /^(?:[\s│┃║|•>-]|\*(?!\*))/;
/** The tool went on after this error, as it does when `LD_PRELOAD` names a missing library. */
const SURVIVED_ERROR = /\b(?:ignor(?:ed|ing)|using (?:the )?default|falling back|warning)/i;
/** A line of help that describes a flag. */
const FLAG_HELP = /^\s*--?[a-z][\w-]*[\s,=]/i;
const NO_RELEASE = /(?:dev|devel|development|unknown|unversioned|none|master|main|head|snapshot|nightly|latest|git|n-\d+)\b/;
const SAYS_NO_RELEASE = new RegExp(String.raw `^\W*(?:(?:git)?version\W+)?${NO_RELEASE.source}|version\W+\d{4}-\d\d-`, "i");
/** The lines of one stream, without colour codes. */
export function splitBannerLines(output) {
    return stripControlCodes(keepStart(output, MAX_CHARACTERS))
        .split("\n", MAX_LINES)
        .map((line) => keepStart(line, MAX_LINE_LENGTH).trimEnd());
}
/** Whether text warns, complains, offers an update or cites a licence, rather than saying what the tool is. */
export function isRemark(text, names) {
    return showsAny(REMARK_SIGNS, blankOutNames(text, names));
}
/** The lines of a stream, less those that only carry on a remark from the line above. */
export function listStatements(lines, names) {
    const statements = [];
    let remarkAbove;
    let isInList = false;
    let followsFailure = false;
    let linesAbove = 0;
    for (const printedLine of lines) {
        const line = removeOwnFolder(printedLine, names);
        if (line === "") {
            remarkAbove = undefined;
            isInList = false;
        }
        if (!/[\p{L}\d]/u.test(line) || FLAG_HELP.test(line))
            continue;
        const opensWithName = startsWithName(line, names);
        const withoutName = blankOutNames(line, names);
        const isContinuation = isInList || (!opensWithName && continuesRemark(remarkAbove, line));
        const isAboutItself = opensWithName || /^\W*\w*version/i.test(line);
        if (isAboutItself && SAYS_NO_RELEASE.test(withoutName))
            followsFailure = true;
        if (!isContinuation)
            statements.push({ line, linesAbove, followsFailure });
        if (showsAny(FAILURE_SIGNS, withoutName) && !SURVIVED_ERROR.test(withoutName))
            followsFailure = true;
        if (OPENS_LIST.test(line))
            isInList = true;
        remarkAbove = isContinuation || showsAny(REMARK_SIGNS, withoutName) ? line : undefined;
        if (remarkAbove === undefined)
            linesAbove++;
    }
    return statements;
}
function continuesRemark(remarkAbove, line) {
    if (remarkAbove === undefined)
        return false;
    const isBareVersion = /^v?\d\S*\w$/.test(line);
    return INDENTED.test(line) || (UNFINISHED_SENTENCE.test(remarkAbove) && !isBareVersion);
}
function showsAny(signs, text) {
    const lowerCase = text.toLowerCase();
    return signs.some((sign) => sign.test(lowerCase));
}
